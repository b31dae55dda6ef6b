// Usage: npm run bench:push -- [--engine sqlite|postgres] [--subscriptions N]
// Sends one round of reminders to a push service on loopback, while asking the API for a page.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { makeCertificate } from "../src/server/testing/certificate.ts";
import { spawnServer, zoneWithReminderDue } from "../src/server/testing/process.ts";
import { cookieOf, fill } from "./server/fill.ts";
import { percentile } from "./server/load.ts";
import { describeMachine, inLab, memoryOf } from "./server/machine.ts";

const ANSWER_MS = 20;
const GIVE_UP_MS = 5 * 60_000;

const { values } = parseArgs({
  options: { engine: { type: "string" }, subscriptions: { type: "string", default: "10000" } },
});
const total = Number(values.subscriptions);
const engine = values.engine === "postgres" ? "postgres" : "sqlite";

console.log(`${engine} on ${describeMachine()}`);
await inLab(engine, async (lab) => {
  const storage = await lab.newStorage();
  const { cert, key, certFile } = makeCertificate(storage.data);
  const reached = new Set<string | undefined>();
  let posts = 0;
  const mock = createServer({ cert, key }, (request, response) => {
    posts++;
    reached.add(request.resume().url);
    setTimeout(() => response.writeHead(201).end(), ANSWER_MS);
  });
  await once(mock.listen(0, "127.0.0.1").unref(), "listening");
  const service = `127.0.0.1:${(mock.address() as AddressInfo).port}`;

  await fill(storage, total, (player_id) => ({
    push_preferences: [
      { player_id, reminders: 1, invitations: 1, quiet_hours: null, invited_at: 0 },
    ],
    push_subscriptions: [
      {
        id: `${player_id}`,
        player_id,
        service,
        endpoint: `https://${service}/${player_id}`,
        p256dh: createECDH("prime256v1").generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
        created_at: 0,
        session_hash: null,
        failures: 0,
      },
    ],
  }));

  const flags = ["--timezone", zoneWithReminderDue(), "--push-services", service];
  const { url, pid } = await lab.keep(
    spawnServer(storage, flags, { NODE_EXTRA_CA_CERTS: certFile }),
  );
  const start = performance.now();
  const latencies: number[] = [];
  const memory: number[] = [];
  while (reached.size < total && performance.now() - start < GIVE_UP_MS) {
    const sentAt = performance.now();
    const response = await fetch(`${url}/api/daily`, { headers: { cookie: cookieOf(1) } });
    if (!response.ok) throw new Error(`The API answered ${response.status}`);
    await response.arrayBuffer();
    latencies.push(performance.now() - sentAt);
    await sleep(20);
    if (reached.size >= ((memory.length + 1) * total) / 10) memory.push(memoryOf(pid).now);
  }

  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const [median, p99] = [0.5, 0.99].map((share) => percentile(latencies, share).toFixed(0));
  console.log(
    `Reached ${reached.size} of ${total} subscriptions with ${posts} posts in ${seconds} s.`,
  );
  console.log(`Memory after each tenth, in MB: ${memory.join(" ")}`);
  console.log(`The API answered ${latencies.length} times: median ${median} ms, p99 ${p99} ms.`);
});
