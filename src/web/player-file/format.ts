// The file in which a static site's player keeps all that is theirs. It holds only what can be
// played with no server, and is checked whole before any of it is stored.
import { checkInputs, createGame, FEATS, MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { AIDS } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { ALL_BADGES } from "../../contract/badge-list.ts";
import { BOARDS } from "../../contract/boards.ts";
import { LIMITS, UNRANKED_REASONS } from "../../contract/constants.ts";
import { learning, lessonId } from "../../contract/course.ts";
import { recording, setup } from "../../contract/pacman.ts";
import { between, MAX_ID, text } from "../../contract/route.ts";
import { aid, anyPuzzle, game } from "../../contract/sudoku-game.ts";
import { isDraft } from "../sudoku/editor/is-draft.ts";
import { FORMAT, MOST_MEGABYTES, SETTINGS, VERSION } from "./header.ts";

const count = between(0, MAX_ID);
const time = between(0, 8.64e15);
const title = text(LIMITS.titleLength);

const ownGame = game.check(
  z.refine(
    ({ origin, daily, pastDay }) => !daily && !pastDay && (origin?.type ?? "lesson") === "lesson",
  ),
);

const result = z.object({
  id: z.uuid(),
  board: z.nullable(z.enum(BOARDS)),
  at: time,
  puzzle: z.optional(anyPuzzle),
  ms: z.optional(time),
  score: z.optional(count),
  level: z.optional(count),
  reason: z.optional(z.enum([...UNRANKED_REASONS, "gave-up"])),
});

const mode = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["offline", "practice", "race", "gentle"]) }),
  z.object({ type: z.literal("trial"), track: text(1000), name: z.optional(title) }),
  z.object({ type: z.literal("test"), draft: text(100) }),
]);

const run = z.extend(recording, {
  id: z.uuid(),
  mode,
  setup,
  startedAt: time,
  score: count,
  level: count,
  ended: z.boolean(),
  cleared: z.optional(z.boolean()),
  rival: z.optional(z.extend(recording, { name: text(400), own: z.optional(z.boolean()) })),
});

const row = z.string().check(z.regex(/^[# .oGP]*$/), z.length(MAZE_WIDTH));

const maze = z.object({
  id: text(100),
  name: title,
  rows: z.array(row).check(z.length(MAZE_HEIGHT)),
  changedAt: time,
  cleared: z.optional(z.extend(recording, { tiles: text(MAZE_WIDTH * MAZE_HEIGHT) })),
});

const playerFile = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  games: z.array(ownGame),
  aids: z.array(
    z.object({ puzzle: anyPuzzle, aids: z.array(aid).check(z.maxLength(AIDS.length)) }),
  ),
  results: z.array(result),
  lessons: z.array(z.object({ id: lessonId, learning })),
  runs: z.array(run),
  mazes: z.array(maze),
  /** The puzzle in the editor. */
  draft: z.optional(text(LIMITS.puzzleLength).check(z.refine(isDraft))),
  /** The furthest level of Pacman. */
  reached: between(1, 10_000),
  feats: z.array(z.enum(FEATS)),
  badges: z.array(z.enum(ALL_BADGES)),
  /** In the cages of killers. */
  crossedOut: z.optional(z.array(text(100))),
  settings: z.optional(z.partialRecord(z.enum(SETTINGS), z.optional(z.looseObject({})))),
});

export type PlayerFile = z.infer<typeof playerFile>;

export type FileFault = "large" | "other" | "later" | "damaged";

/** Throws for a run that could not be played. */
function checkRun({ setup, inputs, ticks, rival }: PlayerFile["runs"][number]): void {
  createGame(setup);
  checkInputs(inputs, ticks);
  if (rival) checkInputs(rival.inputs, rival.ticks);
}

export async function readPlayerFile(file: Blob): Promise<PlayerFile | FileFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return "large";
  const json = await file.text();
  if (!json.includes(`"${FORMAT}"`)) return "other";
  try {
    const data = JSON.parse(json) as { version?: number };
    if (data.version! > VERSION) return "later";
    const checked = playerFile.parse(data);
    checked.runs.forEach(checkRun);
    return checked;
  } catch {
    return "damaged";
  }
}
