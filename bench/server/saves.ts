// What a save costs as its log grows. Short and long logs take turns, so that a busy machine slows both.
import { randomUUID } from "node:crypto";
import { generate } from "ninedots-sudoku";
import { type Game, GAME_VERSION, MAX_MARKS, type Move } from "ninedots-sudoku/game";
import { Client } from "../../src/server/testing/client.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import { percentile } from "./load.ts";
import type { Lab } from "./machine.ts";

const [SHORT, LONG] = [80, 8000];
const SAVES = 60;
const ENTRIES_PER_REQUEST = 2000;

const { puzzle } = generate({ level: "easy", seed: 1 });
const blanks = [...puzzle].flatMap((given, cell) => (/[1-9]/.test(given) ? [] : cell));

/** Digits and notes, with an undo and a redo in every ten. */
function ordinary(index: number): Move {
  if (index % 10 === 8) return { type: "undo", entries: [String(index - 1)] };
  if (index % 10 === 9) return { type: "redo", entries: [String(index - 2)] };
  const at = { cells: [blanks[index % blanks.length]!], digit: 1 + (index % 9) };
  return index % 2 ? { type: "digit", ...at } : { type: "centre", ...at, on: true };
}

/** One move with as many links as a board holds, and then empty ones. */
function marking(index: number): Move {
  const marks = Array.from({ length: index ? 0 : MAX_MARKS }, (_, n) => ({
    kind: "weak" as const,
    from: [n % 81, 1] as [number, number],
    to: [Math.floor(n / 81), 2] as [number, number],
  }));
  return { type: "mark", marks, on: true };
}

/** Gives a function that saves so many more entries, as the app does, and says how long that took. */
function saver(client: Client, start: Partial<Game>, moveAt: (index: number) => Move) {
  const blank = { level: null, aids: [], status: "playing", createdAt: 1, updatedAt: 1 };
  const game = { version: GAME_VERSION, id: randomUUID(), puzzle, ...blank, ...start };
  let [length, baseRevision] = [0, 0];
  return async (count: number) => {
    const log = Array.from({ length: count }, () => {
      const index = length++;
      return { id: String(index), by: "bench", at: length, ms: length, move: moveAt(index) };
    });
    const body = { baseRevision, game: { ...game, log, ms: length } };
    const sentAt = performance.now();
    baseRevision = (await client.ok("PATCH", `/api/sudoku/logs/${game.id}`, body)).revision;
    return performance.now() - sentAt;
  };
}

export async function measureSaves(lab: Lab): Promise<void> {
  const { url } = await lab.keep(spawnServer(await lab.newStorage(), ["--rate-limit", "off"]));
  const player = await new Client(url).signUp("player");
  const club = await player.post("/api/groups", { name: "Club", kind: "club" });

  async function assigned(): Promise<Partial<Game>> {
    const order = { title: "Work", puzzles: [puzzle] };
    const { id } = await player.post(`/api/groups/${club.id}/assignments`, order);
    const { task } = await player.get(`/api/assignments/${id}`);
    const origin = { type: "assignment", id, index: 0, title: "Work", hints: true } as const;
    return { id: task.puzzles[0].gameId, origin };
  }
  const cases = [
    ["own game", async () => ({}), ordinary],
    ["assigned game", assigned, ordinary],
    ["assigned, 1,000 links and empty marks", assigned, marking],
  ] as const;

  const rows: Record<string, object> = {};
  for (const [name, start, moveAt] of cases) {
    const [short, long] = [
      saver(player, await start(), moveAt),
      saver(player, await start(), moveAt),
    ];
    await short(SHORT);
    let upload = 0;
    for (let sent = 0; sent < LONG; sent += ENTRIES_PER_REQUEST) {
      upload += await long(ENTRIES_PER_REQUEST);
    }
    const [ofShort, ofLong]: [number[], number[]] = [[], []];
    for (let save = 0; save < SAVES; save++) {
      ofShort.push(await short(1));
      ofLong.push(await long(1));
    }
    const [few, many] = [percentile(ofShort, 0.5), percentile(ofLong, 0.5)];
    const sum = (times: number[]) => times.reduce((all, time) => all + time);
    rows[name] = {
      [`median ms at ${SHORT}`]: Number(few.toFixed(2)),
      [`at ${LONG}`]: Number(many.toFixed(2)),
      ratio: Number((many / few).toFixed(2)),
      "ratio of means": Number((sum(ofLong) / sum(ofShort)).toFixed(2)),
      [`ms to upload ${LONG}`]: Math.round(upload),
    };
  }
  console.table(rows);
}
