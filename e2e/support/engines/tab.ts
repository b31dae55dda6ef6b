// Playwright drives only its own builds of Firefox and WebKit. These are the system's, over WebDriver.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startFirefox } from "./firefox.ts";
import { deadEnd } from "./processes.ts";
import { startWebKit } from "./webkit.ts";

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

/** The middle of the first match that has this text, once a click there would reach it. */
function reachablePoint([selector, text]) {
  const target = [...document.querySelectorAll(selector)].find((element) =>
    (element.getAttribute("aria-label") ?? element.textContent).includes(text),
  );
  const moves = ({ effect, playState }) =>
    playState === "running" && effect.target.contains(target);
  if (!target || target.disabled || document.getAnimations().some(moves)) return null;
  target.scrollIntoView({ block: "center" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  return target.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

function tabOf(send, origin) {
  const act = (type, actions) => send("PerformActions", { actions: [{ id: type, type, actions }] });
  const run = (script, argument = null) =>
    send("ExecuteScript", { script: `return (${script})(arguments[0])`, args: [argument] });
  const textOf = (selector) => document.querySelector(selector)?.innerText ?? "";
  return {
    run,
    open: (path) => send("Navigate", { url: origin + path }),
    reload: () => send("Refresh", {}),
    screenshot: async () => Buffer.from(await send("TakeScreenshot"), "base64"),
    expectText: (selector) => expect.poll(() => run(textOf, selector), { message: selector }),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async click(selector, text = "") {
      let point;
      const find = async () => (point = await run(reachablePoint, [selector, text]));
      await expect.poll(find, { message: `${selector} ${text}`, intervals: [100] }).not.toBeNull();
      await act("pointer", [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
    },
  };
}

/** Lends `use` a tab in a fresh profile, which can reach nothing but this machine. */
export async function withTab(engine, origin, use) {
  const home = mkdtempSync(join(tmpdir(), "ninedots-browser-"));
  const proxy = await deadEnd();
  const cleanUps = [() => rmSync(home, { recursive: true, maxRetries: 10 }), proxy.close];
  try {
    const send = await ENGINES[engine]({ home, proxyPort: proxy.port, cleanUps });
    await send("SetWindowRect", { width: 500, height: 900 });
    await use(tabOf(send, origin));
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
