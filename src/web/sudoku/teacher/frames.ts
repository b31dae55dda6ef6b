// A step told a sentence at a time, each with the part of the drawing that has been explained so far.
import type { Candidate } from "ninedots-sudoku";
import type { Step } from "ninedots-sudoku/variants";
import { alternatingWords, inferenceWords, isAlternating } from "../../../locales/chain-words.ts";
import { plainWords } from "../../../locales/plain-words.ts";
import { lookWords, partsOfStep, type Translate } from "../../../locales/step-words.ts";
import type { Stage } from "./steps.ts";

export interface Frame {
  text: string;
  step: Step;
  stage: Stage;
}

const plain = ({ row, col, digit }: Candidate): Candidate => ({ row, col, digit });
const isAmong = (ends: Candidate[]) => (one: Candidate) =>
  ends.some(({ row, col, digit }) => row === one.row && col === one.col && digit === one.digit);

/** The first `count` links, with the candidates at their ends. */
function withLinks(step: Step, count: number): Pick<Step, "links" | "candidates"> {
  const links = step.links.slice(0, count);
  const ends = [...step.links[0]!.from, ...links.flatMap(({ from, to }) => [...from, ...to])];
  return { links, candidates: step.candidates.filter(isAmong(ends)) };
}

/** A chain may come back to a candidate, which is true or false as its latest link so far has it. */
function withAlternation(step: Step, count: number): Partial<Step> {
  const { links, candidates } = withLinks(step, count);
  const once = candidates.filter((one, i) => candidates.findIndex(isAmong([one])) === i);
  const isOn = (one: Candidate) => links.filter(({ to }) => isAmong(to)(one)).at(-1)?.strong;
  return {
    links,
    candidates: once.map((one) => ({ ...one, role: isOn(one) ? "on" : "off" })),
  };
}

/** One line of reasoning, as far as its inference `last`. */
function withInferences(chain: Step["chains"][number], last: number): Partial<Step> {
  const told = chain.slice(0, last + 1);
  return {
    candidates: told.flatMap((one) =>
      (one.without ?? [one.digit]).map((digit) => ({
        ...plain(one),
        digit,
        role: one.on ? "on" : "off",
      })),
    ),
    links: told.flatMap((one) =>
      one.because.map((cause) => ({
        from: [plain(chain[cause]!)],
        to: [plain(one)],
        strong: one.on,
      })),
    ),
  };
}

export function framesOf(step: Step, t: Translate): Frame[] {
  const words = partsOfStep(step, t);
  const pattern = { ...step, placements: [], eliminations: [] };
  const cells = step.cells.filter(({ role }) => role === "pivot");
  const part = (text: string, shown: Partial<Step>): Frame => ({
    text,
    stage: "step",
    step: { ...pattern, cells, candidates: [], links: [], ...shown },
  });
  const followed = isAlternating(step) ? alternatingWords(step, t) : [];
  return [
    { text: lookWords(step, t), step, stage: "where" },
    ...words.sets.map((text, i) => part(text, { sets: step.sets!.slice(0, i + 1) })),
    ...words.links.map((text, i) => part(text, withLinks(step, i + 1))),
    ...followed.map((text, i) => part(text, withAlternation(step, i))),
    ...step.chains.flatMap((chain) =>
      chain.map((one, i) => part(inferenceWords(one, chain, step, t), withInferences(chain, i))),
    ),
    { text: words.why, step: pattern, stage: "step" },
    { text: words.conclusion, step, stage: "step" },
  ];
}

/** For the first lessons: where to look and why, in a hint's plain words. */
export const plainFramesOf = (step: Step, t: Translate): Frame[] =>
  (["where", "step"] as const).map((stage) => ({
    text: plainWords({ kind: "step", ...step }, stage === "step", t)!,
    step,
    stage,
  }));
