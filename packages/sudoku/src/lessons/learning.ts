/** How far a player has come in one lesson. Every field only rises, so copies merge by the greater. */
export interface Learning {
  /** 1 once the worked example has been followed to its end. */
  example: number;
  /** Practice positions found without a slip or help, up to `TO_FIND`. */
  found: number;
  /** 1 once the lesson's whole puzzle is solved. */
  puzzle: number;
  /** The latest miss, and the latest find when the lesson had come back. 0 for never. */
  missedAt: number;
  recalledAt: number;
}

export const TO_FIND = 3;
export const UNLEARNED: Learning = { example: 0, found: 0, puzzle: 0, missedAt: 0, recalledAt: 0 };

const HOUR = 3_600_000;
const FIRST_RETURN = 12 * HOUR;
const REMEMBERED_AFTER = 7 * 24 * HOUR;

export const mergeLearning = (a: Learning, b: Partial<Learning>): Learning => ({
  example: Math.max(a.example, b.example ?? 0),
  found: Math.max(a.found, b.found ?? 0),
  puzzle: Math.max(a.puzzle, b.puzzle ?? 0),
  missedAt: Math.max(a.missedAt, b.missedAt ?? 0),
  recalledAt: Math.max(a.recalledAt, b.recalledAt ?? 0),
});

/** When a missed lesson comes back: after half a day, and then ever later, until it has held a week. */
export function returnOf({ missedAt, recalledAt }: Learning): number | undefined {
  const held = recalledAt - missedAt;
  if (missedAt === 0 || held >= REMEMBERED_AFTER) return undefined;
  return held > 0 ? recalledAt + 2 * held : missedAt + FIRST_RETURN;
}

export const isDue = (learning: Learning, now: number): boolean =>
  now >= (returnOf(learning) ?? Infinity);

/** After a position that was found without a slip or help. */
export const afterFind = (learning: Learning, now: number): Learning =>
  mergeLearning(learning, {
    found: Math.min(TO_FIND, learning.found + 1),
    recalledAt: isDue(learning, now) ? now : 0,
  });

/** Which of its three parts are done: the example, the practice and the puzzle. */
export const partsDone = ({ example, found, puzzle }: Learning): boolean[] => [
  example > 0,
  found >= TO_FIND,
  puzzle > 0,
];
