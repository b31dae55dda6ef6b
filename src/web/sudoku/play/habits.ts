// What each player on this device has used and been told. It is worked out from their saved games,
// so it follows an account to other devices, and is kept here, so it outlasts those games.
import { digitsOf, type Game } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { mine, owner } from "../../offline/identity.ts";
import { settingsStore } from "../../shell/settings-store.ts";
import { thisDevice } from "../author.ts";
import { gridOf, type Tool, toolsUsedIn } from "./boards.ts";

type Habit = `${ReturnType<typeof gridOf>} ${Tool}` | "told what help costs";

const stored = settingsStore("habits", z.object({ known: z.catch(z.array(z.string()), []) }));

export const hasHabit = (habit: Habit, whose = owner.value): boolean =>
  stored.known.includes(`${whose} ${habit}`);

export function addHabit(habit: Habit, whose = owner.value): void {
  if (!hasHabit(habit, whose)) stored.known = [...stored.known, `${whose} ${habit}`];
}

export function learnFrom(game: Game, whose: string): void {
  const grid = gridOf(Math.sqrt(digitsOf(game.puzzle).length));
  for (const tool of toolsUsedIn(game)) addHabit(`${grid} ${tool}`, whose);
  const helpedElsewhere = game.log.some(
    ({ by, move }) => move.type === "aid" && by !== thisDevice.name,
  );
  if (helpedElsewhere) addHabit("told what help costs", whose);
}

const lookedThrough = new Set<string>();

/** Once a visit is enough, as an open game is learnt from move by move. */
export async function learnFromSavedGames(): Promise<void> {
  if (lookedThrough.has(owner.value)) return;
  lookedThrough.add(owner.value);
  for (const record of await mine("games")) learnFrom(record.game, record.owner);
}
