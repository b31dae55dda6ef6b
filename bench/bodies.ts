// Usage: npm run bench:bodies -- [PATTERN]. What each route's oddest bodies cost the server's main
// thread, beside plain ones of their size. It needs Linux, which tells one thread's time.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { routes } from "../src/contract/routes.ts";
import { Client } from "../src/server/testing/client.ts";
import { oddBodies, padded } from "../src/server/testing/odd-bodies.ts";
import { addressOf, exampleRequests } from "../src/server/testing/requests.ts";
import { createClock, startTestServer } from "../src/server/testing/server.ts";
import { describeMachine } from "./server/machine.ts";

const MOST_TIMES = 5;
const chosen = new RegExp(process.argv[2] ?? "");

// The requests come from another thread, so that the main one does only the server's work.
const sender = new Worker(
  `const { parentPort } = require("node:worker_threads");
  const cpuMs = () => parseInt(require("node:fs").readFileSync("/proc/self/schedstat", "utf8")) / 1e6;
  const rest = () => new Promise((done) => setTimeout(done, 1));
  let cookie;
  parentPort.on("message", async ({ url, request, tries }) => {
    cookie ??= request.headers.cookie;
    const costs = [];
    while (costs.length < tries) {
      await rest();
      const before = cpuMs();
      const reply = await fetch(url, { ...request, headers: { ...request.headers, cookie } });
      await reply.arrayBuffer();
      cookie = reply.headers.get("set-cookie")?.split(";")[0] ?? cookie;
      await rest();
      costs.push(cpuMs() - before);
    }
    parentPort.postMessage(costs.sort((a, b) => a - b)[(tries - 1) / 2]);
  });`,
  { eval: true },
);

const clock = createClock("2027-03-10T10:00:00Z");
const server = await startTestServer({ clock, settings: { rateLimit: false } });
const visitor = () => new Client(server.url);
const arcade = Object.assign(server, {
  visitor,
  guest: () => visitor().asGuest(),
  account: (name) => visitor().signUp(name),
});
const owner = await arcade.account("owner");

const rows = [];
for (const [key, { param, body = {} }] of Object.entries(await exampleRequests(arcade, owner))) {
  const schema = routes[key.replace(/\{(\w+)\}/g, ":$1")].body;
  if (!schema || !chosen.test(key)) continue;
  const [method, path] = addressOf(key, param);
  const headers = { cookie: owner.cookie, "content-type": "application/json" };
  async function costOf(text, tries) {
    sender.postMessage({ url: server.url + path, request: { method, headers, body: text }, tries });
    return (await once(sender, "message"))[0];
  }
  for (const { what, text, plain } of oddBodies(schema, body, 1)) {
    const bytes = Buffer.byteLength(text);
    async function compare(tries) {
      const [odd, usual] = [await costOf(text, tries), await costOf(padded(plain, bytes), tries)];
      return { body: `${key} ${what}`, bytes, odd, usual, times: odd / usual };
    }
    // One try may meet a collection of garbage, so any that looks costly is measured with care.
    const first = await compare(1);
    rows.push(first.times > 2 ? await compare(7) : first);
  }
}
await Promise.all([sender.terminate(), server.close()]);

const show = ({ body, bytes, odd, usual, times }) =>
  console.log(
    `${times.toFixed(1)} times: ${odd.toFixed(1)} ms to ${usual.toFixed(1)}, ${bytes} bytes, ${body}`,
  );
console.log(`${rows.length} bodies on ${describeMachine()}\n\nThe most, beside a plain body:`);
rows
  .sort((a, b) => b.times - a.times)
  .slice(0, 12)
  .forEach(show);
process.exitCode = rows[0].times > MOST_TIMES ? 1 : 0;
console.log("\nThe longest:");
rows
  .sort((a, b) => b.odd - a.odd)
  .slice(0, 5)
  .forEach(show);
