// Gathers all that is the player's into a file.
import { mine, owner } from "../offline/identity.ts";
import { myDrafts } from "../pacman/drafts.ts";
import { withUnsaved } from "../pacman/unsaved.ts";
import { badgeNotes, reachedHere } from "../storage/local-records.ts";
import { useDraft } from "../sudoku/editor/use-draft.ts";
import { listGames } from "../sudoku/games.ts";
import { allCrossedOut } from "../sudoku/play/crossed-out.ts";
import { FORMAT, VERSION } from "./header.ts";
import { ownSettings } from "./settings.ts";

/** These say where a record stands in this browser. */
const LEFT_OUT = new Set(["owner", "delivery"]);

export async function writePlayerFile(): Promise<string> {
  const draft = useDraft("enter");
  const content = {
    format: FORMAT,
    version: VERSION,
    games: (await listGames()).map(({ game }) => game),
    aids: (await mine("aids")).map(({ puzzle, aids }) => ({ puzzle, aids })),
    results: await mine("results"),
    lessons: await mine("lessons"),
    runs: (await mine("runs")).map(withUnsaved),
    mazes: myDrafts.value,
    draft: draft.canUndo.value ? draft.puzzle.value : undefined,
    reached: reachedHere.levels[owner.value] ?? 1,
    feats: badgeNotes.feats,
    badges: badgeNotes.told,
    crossedOut: allCrossedOut(),
    settings: ownSettings(),
  };
  return JSON.stringify(content, (name, value: unknown) =>
    LEFT_OUT.has(name) ? undefined : value,
  );
}
