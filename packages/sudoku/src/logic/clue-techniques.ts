// The techniques that clues add. Their ratings are in ../techniques/clues/ladder.ts.

export const CLUE_TECHNIQUES = [
  "clue-single",
  "clue-hidden-single",
  "marked-digits",
  "pair-digits",
  "greater-sign",
  "thermo-room",
  "quadruple-digits",
  "whisper-sides",
  "pair-fit",
  "renban-run",
  "arrow-sum",
  "diagonal-sum",
  "between-ends",
  "region-total",
  "sandwich-crusts",
  "clue-fit",
  "clue-digit",
  "clue-clash",
  "clue-in-unit",
  "crowded-unit",
  "clue-blocked",
  "clue-total",
  "what-if",
] as const;

export type ClueTechnique = (typeof CLUE_TECHNIQUES)[number];

export const isClueTechnique = (name: string): name is ClueTechnique =>
  (CLUE_TECHNIQUES as readonly string[]).includes(name);
