// How long others wait while one player's ten thousand games are exported, handed over or merged.
import { randomUUID } from "node:crypto";
import { generate } from "ninedots-sudoku";
import { LIMITS } from "../../src/contract/constants.ts";
import { openDatabase } from "../../src/server/db/open.ts";
import { Client } from "../../src/server/testing/client.ts";
import { hoard } from "../../src/server/testing/hoard.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import { percentile } from "./load.ts";
import type { Lab } from "./machine.ts";

const WARM_UP_REQUESTS = 300;

/** Games with a move in each blank but the last few. */
function gamesWith(ids: string[], unplayed: number) {
  const { puzzle, solution } = generate({ level: "easy", seed: 1 });
  const blanks = [...puzzle].flatMap((given, cell) => (/[1-9]/.test(given) ? [] : cell));
  const moves = blanks
    .slice(0, -unplayed)
    .map((cell) => ({ type: "digit", cells: [cell], digit: Number(solution[cell]) }));
  const log = moves.map((move, at) => ({ id: String(at), by: "bench", at, ms: 0, move }));
  const rest = { ms: 0, aids: [], status: "playing", createdAt: 1, updatedAt: 1 };
  return ids.map((id) => ({ version: 2, id, puzzle, level: "easy", log, ...rest }));
}

/** Another player, who reads a board and stores a score in turn, without a pause. */
export async function waitsOf(other: Client, goOn: (count: number) => boolean): Promise<number[]> {
  const waits: number[] = [];
  while (goOn(waits.length)) {
    const start = performance.now();
    await (waits.length % 2
      ? other.post("/user/score", { level: 1, score: 10 })
      : other.board("pacman"));
    waits.push(performance.now() - start);
  }
  return waits;
}

export async function measureHoarder(lab: Lab): Promise<void> {
  const storage = await lab.newStorage();
  const { url } = await lab.keep(spawnServer(storage, ["--rate-limit", "off"]));
  const guest = () => new Client(url).asGuest();
  const [other, owner] = [
    await new Client(url).signUp("other"),
    await new Client(url).signUp("owner"),
  ];
  await new Client(url).signUp("empty");
  const [taker, ahead, fresh] = [await guest(), await guest(), await guest()];

  const db = await openDatabase(storage);
  const ids = Array.from({ length: LIMITS.savedGames }, () => randomUUID());
  await hoard(db, owner.id, gamesWith(ids, 2));
  await hoard(db, ahead.id, [
    ...gamesWith(ids.slice(0, 1000), 1),
    ...gamesWith(ids.slice(1000), 2),
  ]);
  await db.close();
  await waitsOf(other, (count) => count < WARM_UP_REQUESTS);

  /** Unparsed, or this process would keep the other player waiting itself. */
  async function download() {
    const { status, body } = await fetch(`${url}/api/account/export`, {
      headers: { cookie: owner.cookie },
    });
    if (status !== 200) throw new Error(`The export answered ${status}`);
    await body!.pipeTo(new WritableStream());
  }
  const code = (await owner.me()).handoverCode;
  const tasks = {
    "nothing, for a second": () => new Promise((resolve) => setTimeout(resolve, 1000)),
    export: download,
    handover: () => taker.post("/api/sudoku/handover", { code }),
    "sign-in that brings them to an empty account": () => taker.signIn("empty"),
    "sign-in with the same games, 1,000 played on": () => ahead.signIn("owner"),
    "sign-in that brings nothing": () => fresh.signIn("owner"),
  };

  const rows: Record<string, object> = {};
  for (const [name, task] of Object.entries(tasks)) {
    const start = performance.now();
    let took = 0;
    const [waits] = await Promise.all([
      waitsOf(other, () => took === 0),
      task().finally(() => (took = performance.now() - start)),
    ]);
    const longest = percentile(waits, 1);
    rows[name] = {
      ms: Math.round(took),
      "other requests": waits.length,
      "their median ms": Math.round(percentile(waits, 0.5)),
      "their longest ms": Math.round(longest),
      "longest, as a share": Number((longest / took).toFixed(3)),
    };
  }
  console.table(rows);
}
