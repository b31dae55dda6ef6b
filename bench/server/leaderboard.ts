import { loadavg } from "node:os";
import type { Leaderboard } from "../../src/contract/leaderboards.ts";
import { spawnListener, spawnServer } from "../../src/server/testing/process.ts";
import { cookieOf, fill, randomScore, RESULTS_EACH, resultsOf } from "./fill.ts";
import { httpRequest, load, percentile, type Request } from "./load.ts";
import { cpuTimeOf, type Lab } from "./machine.ts";

const BARE_SERVER = `const server = require("node:http").createServer((request, response) => {
  response.setHeader("content-type", "application/json").end('{"status":"ok"}');
}).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

const PAGE = "/api/leaderboards/pacman?reported=true";
const SLICE_SECONDS = 1;

/** Of twenty requests, one is a new score and two are the last-placed player's look at the board. */
function traffic(players: number): () => Request {
  let count = 0;
  return () => {
    const someone = cookieOf(2 + Math.floor(Math.random() * (players - 1)));
    if (++count % 20 === 0) {
      return httpRequest("write", "PUT /user/score", someone, { level: 1, score: randomScore() });
    }
    if (count % 10 === 5) return httpRequest("last", `GET ${PAGE}`, cookieOf(1));
    return httpRequest("random", `GET ${PAGE}`, someone);
  };
}

async function filledServer(lab: Lab, players: number) {
  const storage = await lab.newStorage();
  await fill(storage, players, resultsOf);
  const { url, pid } = await lab.keep(spawnServer(storage));
  const response = await fetch(url + PAGE, { headers: { cookie: cookieOf(1) } });
  const { me, entries } = (await response.json()) as Leaderboard;
  if (me?.rank !== players || entries.length !== 50) throw new Error("The board is not as filled");
  const name = `${players.toLocaleString("en")} players, ${(players * RESULTS_EACH).toLocaleString("en")} results`;
  return { name, url, pid, next: traffic(players) };
}

/** The servers take turns in short slices, so that whatever else the machine does hits all alike. */
export async function measureLeaderboard(lab: Lab, players: number, slices: number): Promise<void> {
  const { url, pid } = await lab.keep(spawnListener(["-e", BARE_SERVER]));
  const targets = [
    { name: "bare node:http", url, pid, next: traffic(players) },
    await filledServer(lab, players / 10),
    await filledServer(lab, players),
  ].map((target) => ({ ...target, runs: [] as Awaited<ReturnType<typeof load>>[] }));

  for (const { url, next } of targets) await load(url, 3 * SLICE_SECONDS, next);
  const cpuBefore = targets.map(({ pid }) => cpuTimeOf(pid));
  for (let slice = 0; slice < slices; slice++) {
    for (const { url, next, runs } of targets) runs.push(await load(url, SLICE_SECONDS, next));
  }

  const [bare, small, large] = targets.map(({ name, pid, runs }, index) => {
    const p99 = (kind: string) =>
      percentile(
        runs.flatMap((run) => run.latencies[kind] ?? []),
        0.99,
      );
    const rate = runs.reduce((sum, run) => sum + run.rate, 0) / runs.length;
    const answered = runs.flatMap((run) => Object.values(run.latencies).flat()).length;
    const cpu = (cpuTimeOf(pid) - cpuBefore[index]!) / answered;
    return { name, rate, cpu, random: p99("random"), last: p99("last"), write: p99("write") };
  });
  const rounded = (value: number, digits = 1) => Number(value.toFixed(digits));
  const rows = [bare!, small!, large!].map(({ name, rate, cpu, random, last, write }) => [
    name,
    {
      "requests/s": Math.round(rate),
      "of bare": rounded(rate / bare!.rate, 3),
      "CPU µs each": Math.round(cpu),
      "p99 ms, random viewer": rounded(random),
      "p99 ms, last place": rounded(last),
      "p99 ms, write": rounded(write),
    },
  ]);
  console.table(Object.fromEntries(rows));
  console.log(
    `At ten times the size, p99 is ${rounded(large!.random / small!.random, 2)} times as long ` +
      `for a random viewer and ${rounded(large!.last / small!.last, 2)} for the last.`,
  );
  console.log(
    `A write's p99 is ${rounded(small!.write / small!.random, 2)} times a random viewer's at the ` +
      `smaller size and ${rounded(large!.write / large!.random, 2)} at the larger. ` +
      `The load average is now ${loadavg()[0]!.toFixed(1)}.`,
  );
}
