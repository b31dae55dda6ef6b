// A ticket lets a shared tablet hand in what a pupil finished there before signing out. It is good
// for one item of one member. It reads nothing, and changes nothing that has been handed in.
import { createHash, timingSafeEqual } from "node:crypto";
import { endingOf, type Game } from "ninedots-sudoku/game";
import type { Parsed } from "../../contract/routes.ts";
import { ApiError } from "../errors.ts";
import { solves } from "../judge.ts";
import type { Services } from "../services.ts";
import { findLatest } from "../sudoku/games.ts";
import { mergeCopy } from "../sudoku/merging.ts";
import type { Places } from "../sudoku/places.ts";
import { saveWithinQuota } from "../sudoku/quota.ts";
import { type AssignmentRow, findTaking } from "./assignments.ts";
import { handIn, itemOf } from "./work.ts";

const SECRET_LENGTH = 32;

/** One hash is cut into all of a member's secrets, as a home page may list a thousand. */
export function ticketsFor({ id, salt, items }: AssignmentRow, playerId: number): string[] {
  const hash = createHash("shake256", { outputLength: (items * SECRET_LENGTH) / 2 });
  const secrets = hash.update(`tickets ${salt} ${playerId}`).digest("hex");
  return Array.from({ length: items }, (_, index) => {
    const secret = secrets.slice(index * SECRET_LENGTH, (index + 1) * SECRET_LENGTH);
    return [id, playerId, index, secret].join(".");
  });
}

const noSuchTicket = () => new ApiError("assignment-not-found", "This ticket is for no such work.");

export async function requireTicket({ db }: Services, ticket: string) {
  const [, ...numbers] = /^(\d{1,9})\.(\d{1,9})\.(\d\d?)\./.exec(ticket) ?? [];
  const [id = 0, playerId = 0, index = 0] = numbers.map(Number);
  // When it was finished is judged with the work.
  const row = await findTaking(db.read, id, playerId, 0);
  const [sent, right] = [
    Buffer.from(ticket),
    Buffer.from((row && ticketsFor(row, playerId)[index]) ?? ""),
  ];
  if (!row || sent.length !== right.length || !timingSafeEqual(sent, right)) throw noSuchTicket();
  return { row, playerId, index };
}

function isSolved({ log, puzzle }: Game): boolean {
  const ending = endingOf(log)?.move;
  const deletes = log.some(({ move }) => move.type === "delete");
  return !deletes && ending?.type === "finish" && solves(ending.grid, puzzle);
}

export async function handInByTicket(
  services: Services,
  places: Places,
  { row, playerId, index }: Awaited<ReturnType<typeof requireTicket>>,
  { work, game }: Parsed<"POST /api/hand-ins", "body">,
): Promise<void> {
  if (work && ("index" in work ? work.index : 0) !== index) throw noSuchTicket();
  if (work) await handIn(services, row.id, playerId, work);
  if (!game || !itemOf(row, playerId, index, game) || !isSolved(game)) return;
  await saveWithinQuota(services, playerId, game.id, async (tx) => {
    if ((await findLatest(tx, playerId, game.id))?.game?.status === "solved") return;
    await mergeCopy(tx, places, { playerId, at: services.now(), copy: game, baseRevision: 0 });
  });
}
