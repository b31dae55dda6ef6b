// Adds a player's file to what this browser has. Nothing here is lost, and opening it twice adds nothing.
// An arcade could check none of it, so there it is unranked.
import {
  type Game,
  isDeleted,
  mergeGames,
  rulesFor,
  withAid,
  withMoves,
} from "ninedots-sudoku/game";
import { noteLearning } from "../course/progress.ts";
import { hasServer } from "../offline/hosting.ts";
import { owner } from "../offline/identity.ts";
import { syncWithin } from "../offline/sync.ts";
import { uuid } from "../shell/uuid.ts";
import { badgeNotes, mazeDrafts, reachedHere } from "../storage/local-records.ts";
import { type Transaction, write } from "../storage/storage.ts";
import { thisDevice } from "../sudoku/author.ts";
import { useDraft } from "../sudoku/editor/use-draft.ts";
import { addAids } from "../sudoku/games.ts";
import { addCrossedOut } from "../sudoku/play/crossed-out.ts";
import type { PlayerFile } from "./format.ts";
import { addSettings } from "./settings.ts";

async function addGame(transaction: Transaction, owner: string, copy: Game): Promise<void> {
  const games = transaction.objectStore("games");
  const stored = await games.get([owner, copy.id]);
  if (stored && stored.game.puzzle !== copy.puzzle) return;
  let game = mergeGames(stored?.game ?? copy, copy);
  if (isDeleted(game)) game = withMoves(game, [{ type: "reopen" }], thisDevice);
  if (hasServer && game.status === "playing") game = withAid(game, "shared");
  await addAids(transaction, owner, game.puzzle, game.aids);
  await games.put({ ...stored, id: game.id, owner, game, dirty: true });
}

async function addResult(
  transaction: Transaction,
  owner: string,
  result: PlayerFile["results"][number],
) {
  const results = transaction.objectStore("results");
  const known = await results.get([owner, result.id]);
  // A finish outweighs giving up, as it does in the game's log.
  if (known && (known.reason !== "gave-up" || result.reason === "gave-up")) return;
  const reason = result.reason ?? (hasServer ? "brought" : undefined);
  await results.put({ ...result, owner, reason, delivery: "local" });
}

async function addRun(transaction: Transaction, owner: string, run: PlayerFile["runs"][number]) {
  const runs = transaction.objectStore("runs");
  const known = await runs.get(run.id);
  const isFurther = run.ended || run.ticks > (known?.ticks ?? 0);
  if (known && (known.owner !== owner || known.ended || !isFurther)) return;
  await runs.put({ ...run, owner, ...(hasServer && { brought: true }) });
}

/** A maze that differs from its namesake here is kept beside it. */
function addMazes(owner: string, mazes: PlayerFile["mazes"]): void {
  const { drafts } = mazeDrafts;
  const known = new Set(drafts.filter((one) => one.owner === owner).map(({ rows }) => rows.join()));
  const taken = new Set(drafts.map(({ id }) => id));
  const added = mazes
    .filter(({ rows }) => !known.has(rows.join()))
    .map((maze) => ({
      ...maze,
      owner,
      id: taken.has(maze.id) ? uuid() : maze.id,
      // Sharing the maze would put its test run on the board.
      cleared: hasServer ? undefined : maze.cleared,
    }));
  mazeDrafts.drafts = [...drafts, ...added].sort((a, b) => b.changedAt - a.changedAt);
}

export async function addPlayerFile(file: PlayerFile): Promise<void> {
  const whose = owner.value;
  await rulesFor(JSON.stringify([file.draft, file.games.map(({ puzzle }) => puzzle)]));
  await write(["games", "aids", "results", "runs", "lessons", "outbox"], async (transaction) => {
    for (const { puzzle, aids } of file.aids) await addAids(transaction, whose, puzzle, aids);
    for (const game of file.games) await addGame(transaction, whose, game);
    for (const result of file.results) await addResult(transaction, whose, result);
    for (const run of file.runs) await addRun(transaction, whose, run);
    for (const { id, learning } of file.lessons)
      await noteLearning(transaction, whose, id, () => learning);
  });
  addMazes(whose, file.mazes);
  addCrossedOut(file.crossedOut ?? []);
  addSettings(file.settings);
  // It becomes the editor's latest step, so Undo brings back what was there.
  if (file.draft) useDraft("enter").puzzle.value = file.draft;
  reachedHere.levels[whose] = Math.max(file.reached, reachedHere.levels[whose] ?? 1);
  if (hasServer) return syncWithin(0);
  badgeNotes.feats = [...new Set([...badgeNotes.feats, ...file.feats])];
  badgeNotes.told = [...new Set([...badgeNotes.told, ...file.badges])];
}
