/** From the easiest to the hardest. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "maniac"] as const;

export type Level = (typeof LEVELS)[number];

export type DiggingOrder = "random" | "alternate" | "s-path" | "reading";

/** How a puzzle looks. Each range includes both its ends. */
export interface Shape {
  blanks: readonly [number, number];
  order: DiggingOrder;
  /** Givens in each row and column. */
  givens: readonly [number, number];
}

export const SHAPES: Record<Level, Shape> = {
  beginner: { blanks: [33, 33], order: "random", givens: [4, 8] },
  easy: { blanks: [43, 43], order: "random", givens: [4, 7] },
  medium: { blanks: [46, 49], order: "alternate", givens: [3, 6] },
  hard: { blanks: [51, 51], order: "s-path", givens: [2, 6] },
  maniac: { blanks: [54, 54], order: "reading", givens: [0, 6] },
};
