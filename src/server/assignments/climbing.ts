// How a member's work moves them up and down the ladder of levels.
import { heightOf, LADDER, type Rung, RUNGS } from "../../contract/ladder.ts";
import { MINUTE } from "../calendar.ts";

export interface Try {
  level: Rung;
  finished: boolean;
  hints: number;
  slips: number;
  ms: number;
}

/** So many hard tries in a row lead a step down. */
const SETBACKS = 2;

type Effort = Omit<Try, "level">;

export const wentWell = ({ finished, hints, slips }: Effort) =>
  finished && hints <= 1 && slips <= 3;

export const wasHard = ({ finished, hints, slips, ms }: Effort) =>
  hints >= 4 || slips >= 10 || (!finished && ms >= 20 * MINUTE);

/** Oldest first. Doing well higher up lifts a member there at once, and failing there costs nothing. */
export function climb(from: Rung | null, tries: Try[]): Rung {
  let height = from ? heightOf(from) : 0;
  let [wins, setbacks] = [0, 0];
  const goTo = (next: number) => ([height, wins, setbacks] = [next, 0, 0]);
  for (const one of tries) {
    const at = heightOf(one.level);
    if (wentWell(one) && at >= height) {
      if (at > height) goTo(at);
      [wins, setbacks] = [wins + 1, 0];
      if (wins >= LADDER[height]!.wins) goTo(Math.min(height + 1, LADDER.length - 1));
    } else if (wasHard(one) && at <= height) {
      [wins, setbacks] = [0, setbacks + 1];
      if (setbacks >= SETBACKS) goTo(Math.max(height - 1, 0));
    }
  }
  return RUNGS[height]!;
}
