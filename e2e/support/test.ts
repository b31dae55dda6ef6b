import { test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";

/** An uncaught error, or anything that the content security policy blocks, fails the test. */
function watchForFaults(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    const expected = /Failed to load resource|Cross-Origin-Opener-Policy|Origin-Agent-Cluster/;
    if (message.type() === "error" && !expected.test(message.text())) faults.push(message.text());
  });
}

/** Installing fetches the whole app, which takes longer than most tests. So it waits for `installed`. */
function holdInstallation() {
  const container = navigator.serviceWorker;
  if (!container || container.controller) return;
  const register = container.register.bind(container);
  const wanted = new Promise((resolve) => (window.installNow = resolve));
  container.register = (...args) => wanted.then(() => register(...args));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      watchForFaults(context, faults);
      await context.addInitScript(holdInstallation);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a page in a browser profile of its own. */
  newDevice: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForFaults(context, faults);
      await context.addInitScript(holdInstallation);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
