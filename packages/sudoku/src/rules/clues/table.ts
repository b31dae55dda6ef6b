// Every kind of clue, by the name that a clue's `rule` has.
import { arrow } from "./arrow.ts";
import { between } from "./between.ts";
import { antiKing, antiKnight } from "./chess.ts";
import { different } from "./different.ts";
import { allDots, blackDot, whiteDot } from "./dots.ts";
import { greater } from "./greater.ts";
import type { ClueKind, ClueName } from "./kind.ts";
import { littleKiller } from "./little-killer.ts";
import { nonConsecutive } from "./non-consecutive.ts";
import { oneOf } from "./one-of.ts";
import { palindrome } from "./palindrome.ts";
import { quadruple } from "./quadruple.ts";
import { regionSum } from "./region-sum.ts";
import { renban } from "./renban.ts";
import { sandwich } from "./sandwich.ts";
import { thermo } from "./thermo.ts";
import { whisper } from "./whisper.ts";
import { allXv, v, x } from "./xv.ts";

export const CLUES: Record<ClueName, ClueKind> = {
  thermo,
  arrow,
  whisper,
  renban,
  "region-sum": regionSum,
  palindrome,
  between,
  "white-dot": whiteDot,
  "black-dot": blackDot,
  x,
  v,
  greater,
  "little-killer": littleKiller,
  sandwich,
  quadruple,
  different,
  "one-of": oneOf,
  "anti-knight": antiKnight,
  "anti-king": antiKing,
  "non-consecutive": nonConsecutive,
  "all-dots": allDots,
  "all-xv": allXv,
};
