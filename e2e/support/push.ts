// A browser here can reach no push service, so its PushManager is replaced by one that keeps the
// same rules. It subscribes at the mock service on loopback, to which the real server then sends.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeCertificate } from "../../src/server/testing/certificate.ts";
import { listenAsPushService } from "../../src/server/testing/push-listener.ts";
import { Server } from "./server.ts";
import { test as base } from "./test.ts";

/** Runs in the page and in the service worker, which share the subscription through a cache. */
function replacePushManager(unused) {
  const open = () => caches.open("push-manager");
  const read = async () => (await (await open()).match("/state"))?.json() ?? { made: 0 };
  const write = async (state) => (await open()).put("/state", Response.json(state));
  const bytesOf = (key) =>
    Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

  PushManager.prototype.getSubscription = async () => {
    const { made, key } = await read();
    if (!key) return null;
    return {
      endpoint: unused[made - 1].endpoint,
      options: { applicationServerKey: bytesOf(key).buffer },
      toJSON: () => unused[made - 1],
      unsubscribe: () => write({ made }),
    };
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const { made, key } = await read();
    if (key && key !== applicationServerKey) throw new DOMException("", "InvalidStateError");
    if (!key) await write({ made: made + 1, key: applicationServerKey });
    return this.getSubscription();
  };
  // No test can answer the prompt for permission.
  Object.defineProperty(Notification, "permission", { get: () => "granted" });
  Notification.requestPermission = async () => "granted";
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  service: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ninedots-push-"));
    const certificate = makeCertificate(folder);
    const service = await listenAsPushService(certificate);
    await use({ ...service, certFile: certificate.certFile });
    service.close();
    rmSync(folder, { recursive: true });
  },
  server: async ({ service }, use) => {
    const server = new Server();
    server.env = { NINEDOTS_PUSH_SERVICES: service.host, NODE_EXTRA_CA_CERTS: service.certFile };
    await server.start();
    await use(server);
    await server.dispose();
  },
  /** The subscriptions that this browser will make, in order, each with its inbox. */
  subscriptions: [
    async ({ context, service }, use) => {
      const made = Array.from({ length: 3 }, service.newBrowser);
      const unused = made.map(({ subscription }) => subscription);
      await context.addInitScript(replacePushManager, unused);
      await use(
        Object.assign(made, { install: (worker) => worker.evaluate(replacePushManager, unused) }),
      );
    },
    { auto: true },
  ],
});
