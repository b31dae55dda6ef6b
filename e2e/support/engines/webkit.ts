import { once } from "node:events";
import { expect } from "@playwright/test";
import { findMiniBrowser } from "../../../scripts/lib/programs.js";
import { deadEnd, launch, withHome } from "./processes.ts";

const PATHS = {
  Navigate: "/url",
  Back: "/back",
  Refresh: "/refresh",
  ExecuteScript: "/execute/sync",
  PerformActions: "/actions",
  SetWindowRect: "/window/rect",
  TakeScreenshot: "/screenshot",
};

/** WebKitGTK has no headless mode. This gives the environment that puts it on a virtual screen. */
async function virtualScreen(home, cleanUps) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1500x24"];
  const [display] = await once(launch(cleanUps, "Xvfb", screen, {}, "pipe").stdout, "data");
  return { HOME: home, DISPLAY: `:${Number(display)}`, NO_AT_BRIDGE: "1" };
}

export const printInWebKit = (address, { path, height, paper, language }) =>
  withHome(async ({ home, cleanUps }) => {
    const env = {
      ...(await virtualScreen(home, cleanUps)),
      // Any other would look for printers on the network.
      GTK_PRINT_BACKENDS: "file",
    };
    const script = ["-m", "e2e/support/engines/print-webkit.js"];
    await once(
      launch(cleanUps, "gjs", [...script, address, path, `${height}`, paper, language], env),
      "exit",
    );
  });

export async function startWebKit({ home, proxyPort, cleanUps }) {
  const env = await virtualScreen(home, cleanUps);
  const { port, close } = await deadEnd();
  await close();
  launch(cleanUps, "WebKitWebDriver", [`--port=${port}`], env);

  async function call(path, body?) {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => call("/status")).toPass({ timeout: 60_000, intervals: [100] });
  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = {
    "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] },
    proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
  };
  const { sessionId } = await call("/session", { capabilities: { alwaysMatch } });
  return (command, body) => call(`/session/${sessionId}${PATHS[command]}`, body);
}
