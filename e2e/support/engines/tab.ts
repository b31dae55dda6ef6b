// Playwright drives only its own builds of Firefox and WebKit. These are the system's, over WebDriver.
import { expect } from "@playwright/test";
import { startFirefox } from "./firefox.ts";
import { deadEnd, withHome } from "./processes.ts";
import { startWebKit } from "./webkit.ts";

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

/** The middle of the first match that has this text, once it stands still and a click would reach it. */
async function reachablePoint([selector, text]) {
  const shadows = [...document.querySelectorAll("ninedots-sudoku")].map((one) => one.shadowRoot);
  const matches = [document, ...shadows].flatMap((root) => [...root.querySelectorAll(selector)]);
  const target = matches.find((element) =>
    (element.getAttribute("aria-label") ?? element.textContent).includes(text),
  );
  if (!target || target.disabled) return null;
  target.scrollIntoView({ block: "center" });
  const middle = () => {
    const { left, top, width, height } = target.getBoundingClientRect();
    return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  };
  const before = middle();
  // WebKit moves an animation on only when it draws.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { x, y } = middle();
  const moves = ({ effect, playState }) =>
    playState === "running" && effect.target.contains(target);
  const still = x === before.x && y === before.y && !document.getAnimations().some(moves);
  return still && target.contains(target.getRootNode().elementFromPoint(x, y)) ? { x, y } : null;
}

function tabOf(send, origin) {
  const act = (type, actions) => send("PerformActions", { actions: [{ id: type, type, actions }] });
  const run = (script, argument = null) =>
    send("ExecuteScript", { script: `return (${script})(arguments[0])`, args: [argument] });
  const textOf = (selector) => document.querySelector(selector)?.innerText ?? "";
  return {
    run,
    open: (path) => send("Navigate", { url: origin + path }),
    back: () => send("Back", {}),
    reload: () => send("Refresh", {}),
    screenshot: async () => Buffer.from(await send("TakeScreenshot"), "base64"),
    /** Only Firefox can. */
    pdf: async () =>
      Buffer.from(await send("Print", { page: { width: 21, height: 29.7 } }), "base64"),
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
export const withTab = (engine, origin, use) =>
  withHome(async ({ home, cleanUps }) => {
    const proxy = await deadEnd();
    cleanUps.push(proxy.close);
    const send = await ENGINES[engine]({ home, proxyPort: proxy.port, cleanUps });
    await send("SetWindowRect", { width: 500, height: 900 });
    await use(tabOf(send, origin));
  });
