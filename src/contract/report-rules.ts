// How much it takes before a report says anything. The pages quote these numbers.
export const EVIDENCE = {
  /** Fewer puzzles than this say nothing about a child. */
  fewestPuzzles: 5,
  /** Techniques are judged by so many of a child's latest puzzles. */
  latestReviews: 20,
  /** A technique counts once it has come up in so many of them. */
  techniquePuzzles: 3,
  /** It is hard only if it took a hint or a long pause at least once in so many times. */
  missedOnceIn: 10,
  /** Whether the puzzles are too hard is judged by so many of the latest. */
  latestTries: 10,
  /** A child is behind with `missed` of their `latestEnded` assignments unfinished. */
  missed: 3,
  latestEnded: 5,
  /** A trend sets so many first puzzles of a level against as many latest ones. */
  trendPuzzles: 5,
  /** And takes times that differ by this factor. */
  trendFactor: 1.25,
  /** A class is stuck on what so many children find hard, if they are at least this share of it. */
  fewestChildren: 3,
  shareOfClass: 0.25,
} as const;

/** A report covers a group's latest assignments: over two for each day of a school year. */
export const REPORTED_ASSIGNMENTS = 500;
