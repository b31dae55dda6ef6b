import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { generate } from "ninedots-sudoku";
import type { IssuedRun } from "../../src/contract/pacman.ts";
import type { SyncedGame } from "../../src/contract/sudoku.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import { percentile } from "./load.ts";
import { type Lab, memoryOf } from "./machine.ts";

const PLAYERS = 500;
const SECONDS = 60;
const ARRIVAL_SECONDS = 20;

type Send = <T>(method: string, path: string, body?: object) => Promise<T>;

const puzzles = Array.from({ length: 40 }, (_, seed) => generate({ level: "easy", seed }));
const aMoment = () => sleep(1000 + 2000 * Math.random());

/** Signs up, and then does something every two seconds or so, over and over. */
async function play(send: Send, name: string, isOver: () => boolean): Promise<void> {
  const password = `password of ${name}`;
  await send("POST", "/api/guest");
  await send("POST", "/user/register", {
    email: `${name}@example.org`,
    password,
    confirmPassword: password,
  });

  for (const { puzzle, solution } of puzzles) {
    const id = randomUUID();
    const start = { version: 2, id, puzzle, level: "easy", aids: [], status: "playing" };
    let moves = 0;
    let baseRevision = 0;
    let run: IssuedRun;
    let issuedAt = 0;

    async function saveMove() {
      const move = { type: "digit", cells: [moves++], digit: 1 };
      const log = [{ id: String(moves), by: "bench", at: moves, ms: 0, move }];
      const body = { baseRevision, game: { ...start, log, ms: 0, createdAt: 0, updatedAt: 0 } };
      baseRevision = (await send<SyncedGame>("PATCH", `/api/sudoku/logs/${id}`, body)).revision;
    }
    async function startRun() {
      run = await send("POST", "/api/pacman/runs", { mode: "classic" });
      issuedAt = Date.now();
    }
    function finishRun() {
      const ticks = Math.floor(((Date.now() - issuedAt) * 60) / 1000);
      return send("POST", `/api/pacman/runs/${run.id}/finish`, { inputs: [[0, "left"]], ticks });
    }

    const steps = [
      () => send("GET", "/api/daily"),
      startRun,
      ...Array<typeof saveMove>(5).fill(saveMove),
      () =>
        send("POST", "/api/sudoku/results", { id, level: "easy", puzzle, grid: solution, ms: 1e5 }),
      () => send("GET", "/api/leaderboards/sudoku-easy"),
      finishRun,
      () => send("GET", "/api/leaderboards/pacman"),
      () => send("POST", "/api/daily/sudoku/start", {}),
    ];
    for (const step of steps) {
      await aMoment();
      if (isOver()) return;
      await step();
    }
  }
}

export async function measureCrowd(lab: Lab): Promise<void> {
  // All come from one address, which may make only 200 accounts in ten minutes.
  const { url, pid } = await lab.keep(spawnServer(await lab.newStorage(), ["--rate-limit", "off"]));
  await sleep(2000);
  const idle = memoryOf(pid).now;
  const statuses: Record<number, number> = {};
  const latencies: number[] = [];

  function device(): Send {
    let cookie = "";
    return async <T>(method: string, path: string, body?: object) => {
      const sentAt = performance.now();
      const headers = { cookie, "content-type": "application/json" };
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
      cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
      const reply = await response.json();
      statuses[response.status] = (statuses[response.status] ?? 0) + 1;
      latencies.push(performance.now() - sentAt);
      return reply as T;
    };
  }

  const end = Date.now() + (ARRIVAL_SECONDS + SECONDS) * 1000;
  await Promise.all(
    Array.from({ length: PLAYERS }, async (_, index) => {
      await sleep((index / PLAYERS) * ARRIVAL_SECONDS * 1000);
      await play(device(), `player-${index}`, () => Date.now() > end);
    }),
  );
  const [median, p99] = [0.5, 0.99].map((share) => percentile(latencies, share).toFixed(0));
  console.log(
    `${PLAYERS} players sign up within ${ARRIVAL_SECONDS} s and play for ${SECONDS} s more.`,
  );
  console.log(
    `Replies by status: ${JSON.stringify(statuses)}. Median ${median} ms, p99 ${p99} ms.`,
  );
  console.log(`Memory: ${idle} MB idle, ${memoryOf(pid).peak} MB at the peak.`);
}
