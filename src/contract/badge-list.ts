// Plain values, so that the web app can use them without a schema library.

/** Each has a name and a goal in `badges.json`, a picture in `web/badges`, and a rule in `badge-rules.ts`. */
export const BADGES = {
  sudoku: [
    "first",
    "keen",
    "solver",
    "maniac",
    "ladder",
    "swift",
    "explorer",
    "student",
    "graduate",
    "memory",
    "regular",
  ],
  pacman: [
    "feast",
    "harvest",
    "gentle",
    "flawless",
    "comeback",
    "tour",
    "medallist",
    "collector",
    "gold",
    "maker",
    "architect",
    "visitor",
  ],
} as const;

export type Badge = (typeof BADGES)[keyof typeof BADGES][number];

export const ALL_BADGES: readonly Badge[] = [...BADGES.sudoku, ...BADGES.pacman];
