import { randomUUID } from "node:crypto";
import { digitsOf, variantOf } from "ninedots-sudoku/game";
import { solve } from "ninedots-sudoku/variants";
import type { Client } from "./client.ts";
import type { Example } from "./requests.ts";
import type { Clock } from "./server.ts";

/** Opens a room for the first client, and joins the others. Gives its path under the API. */
export async function roomOf([owner, ...others]: Client[], body: object = { mode: "race" }) {
  const path = `/api/rooms/${(await owner!.post("/api/rooms", body)).code}`;
  for (const other of others) await other.post(`${path}/join`, { name: `Guest ${other.id}` });
  return path;
}

/** Starts a round, and moves the clock past its countdown. Gives the room as the owner then sees it. */
export async function startRound(owner: Client, path: string, clock: Clock) {
  await owner.post(`${path}/start`);
  clock.advance(3000);
  return owner.get(path);
}

/** The right move for each blank of a puzzle of any kind. */
export function rightMoves(puzzle: string): { cell: number; digit: number }[] {
  const solution = digitsOf(solve(variantOf(puzzle))!);
  return digitsOf(puzzle).flatMap((given, cell) => (given ? [] : { cell, digit: solution[cell]! }));
}

export const sendMove = (client: Client, path: string, move: object) =>
  client.send("POST", `${path}/moves`, { id: randomUUID(), ...move });

export async function sendMoves(client: Client, path: string, moves: object[]): Promise<void> {
  for (const move of moves) await client.post(`${path}/moves`, { id: randomUUID(), ...move });
}

/** The room is closed to all others: it is that of a club which only the owner is in. */
export async function roomExamples(owner: Client) {
  const { id: group } = await owner.post("/api/groups", { name: "Players", kind: "club" });
  const { code } = await owner.post("/api/rooms", { mode: "race", group });
  const spare = await owner.post("/api/rooms", { mode: "race", group });
  const own = { param: code, stranger: 404 };
  return {
    "GET /api/rooms": {},
    "POST /api/rooms": { body: { mode: "together", level: "easy", minutes: 5, name: "Zed" } },
    "GET /api/rooms/{code}/door": own,
    "POST /api/rooms/{code}/join": { ...own, body: { name: "Zed", role: "player" } },
    "GET /api/rooms/{code}": own,
    "GET /api/rooms/{code}/events": own,
    "GET /api/rooms/{code}/poll": own,
    "PATCH /api/rooms/{code}": { ...own, body: { locked: true, level: "beginner", hints: true } },
    "PATCH /api/rooms/{code}/members": { ...own, body: { playerId: owner.id, easier: 1 } },
    "POST /api/rooms/{code}/end": { ...own, body: { round: 1 } },
    "POST /api/rooms/{code}/start": { ...own, body: {} },
    "POST /api/rooms/{code}/moves": {
      ...own,
      body: { id: randomUUID(), cell: 0, digit: 1 },
      status: 409,
    },
    "POST /api/rooms/{code}/run": {
      ...own,
      body: { from: 0, ticks: 9, inputs: [[1, "up"]] },
      status: 409,
    },
    "POST /api/rooms/{code}/signal": { ...own, body: { values: [4] } },
    "POST /api/rooms/{code}/react": { ...own, body: { reaction: "clap" } },
    "DELETE /api/rooms/{code}/members": { ...own, body: { playerId: 9999 }, status: 404 },
    "POST /api/rooms/{code}/readmit": { ...own, body: { playerId: owner.id } },
    "DELETE /api/rooms/{code}": { ...own, param: spare.code },
  } satisfies Record<string, Example>;
}
