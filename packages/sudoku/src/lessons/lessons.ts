import type { AnyStep } from "../logic/step.ts";
import type { AnyTechnique } from "../logic/techniques.ts";
import { KIND, type Kind } from "../puzzle/kinds.ts";

interface Facts {
  /** Classic, unless given. */
  kind?: Kind;
  /** What it practises. Without it, the technique that it is named after. */
  techniques?: AnyTechnique[];
  /** Relatives that it explains too, so that their hints lead here. */
  related?: AnyTechnique[];
}

/** Classic lessons stand in the order of the teaching ladder, so none needs a later one. */
const TABLE = {
  start: {
    rules: { kind: "4x4", techniques: ["last-value"] },
    sees: { kind: "4x4", techniques: ["hidden-single-box"] },
    candidates: { kind: "6x6", techniques: ["naked-single"] },
  },
  singles: {
    "last-value": {},
    "hidden-single-box": {},
    "hidden-single-line": {},
    "naked-single": {},
  },
  blocking: {
    "direct-pointing": {},
    "direct-claiming": {},
    "direct-hidden-pair": {},
    pointing: {},
    claiming: {},
  },
  sets: {
    "naked-pair": {},
    "hidden-pair": {},
    "direct-hidden-triple": {},
    "naked-triple": {},
    "hidden-triple": {},
    "naked-quad": { related: ["hidden-quad"] },
    "remote-pairs": {},
  },
  links: { "x-wing": {}, skyscraper: {}, "two-string-kite": {}, "turbot-fish": {} },
  wings: { "xy-wing": {}, "xyz-wing": {}, "w-wing": {} },
  fish: {
    swordfish: { related: ["jellyfish"] },
    "finned-x-wing": { techniques: ["finned-x-wing", "sashimi-x-wing"] },
    "grouped-strong-links": {},
  },
  uniqueness: {
    "unique-rectangle": {},
    "more-rectangles": {
      techniques: ["unique-rectangle", "diagonal-rectangle", "incomplete-rectangle"],
    },
    "hidden-rectangle": {},
    "avoidable-rectangle": {},
    bug: {},
    "unique-loop": {},
  },
  expert: {
    "simple-colouring": {},
    "finned-swordfish": {
      techniques: ["finned-swordfish", "sashimi-swordfish"],
      related: ["finned-jellyfish", "sashimi-jellyfish"],
    },
    "multi-colouring": {},
    "wxyz-wing": {},
    "sue-de-coq": {},
  },
  chains: {
    "x-chain": {},
    "xy-chain": {},
    "alternating-chain": { related: ["discontinuous-loop"] },
    "alternating-loop": {},
    "grouped-chain": { techniques: ["grouped-chain", "grouped-loop"] },
  },
  beyond: {
    "als-xz": {},
    "als-xy-wing": {},
    "death-blossom": {},
    "als-chain": {},
    "chain-with-sets": { techniques: ["chain-with-sets", "loop-with-sets"] },
    "forcing-chains": {
      techniques: ["cell-forcing-chains", "region-forcing-chains"],
      related: ["nishio", "dynamic-forcing-chains", "dynamic-forcing-chains-plus"],
    },
  },
  killer: {
    "cage-remainder": { kind: "killer" },
    "cage-combinations": { kind: "killer" },
    "single-leftover": { kind: "killer" },
    "cage-fit": { kind: "killer" },
    "cage-digit": { kind: "killer" },
    "cage-in-unit": { kind: "killer" },
    "cage-clash": { kind: "killer" },
    innies: { kind: "killer", techniques: ["innies", "outies"], related: ["innies-and-outies"] },
  },
  shapes: { "common-peer": { kind: "diagonal" }, "law-of-leftovers": { kind: "jigsaw" } },
  greater: {
    "clue-single": { kind: "greater" },
    "clue-hidden-single": { kind: "greater" },
    "greater-sign": { kind: "greater" },
  },
  thermo: { "thermo-room": { kind: "thermo" }, "clue-in-unit": { kind: "thermo" } },
  arrow: { "arrow-sum": { kind: "arrow" }, "clue-fit": { kind: "arrow" } },
  kropki: {
    "pair-fit": { kind: "kropki", related: ["pair-digits"] },
    "clue-digit": { kind: "kropki" },
    "clue-clash": { kind: "kropki" },
  },
  lines: {
    "whisper-sides": { kind: "lines", related: ["pair-digits", "pair-fit"] },
    "renban-run": { kind: "lines" },
    "clue-blocked": { kind: "lines" },
  },
} satisfies Record<string, Record<string, Facts>>;

export type Chapter = keyof typeof TABLE;
export type LessonId = { [Name in Chapter]: keyof (typeof TABLE)[Name] }[Chapter];

export interface Lesson extends Required<Facts> {
  id: LessonId;
  chapter: Chapter;
}

const listLessons = () =>
  Object.entries(TABLE).flatMap(([chapter, lessons]) =>
    Object.entries<Facts>(lessons).map(
      ([id, facts]) =>
        ({ id, chapter, kind: "classic", techniques: [id], related: [], ...facts }) as Lesson,
    ),
  );

/** In the order of the course. */
export const LESSONS: readonly Lesson[] = /* @__PURE__ */ listLessons();

export const lessonNamed = (id: string): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.id === id);

type Form = Pick<AnyStep, "technique" | "variant" | "clues">;

/** Whether a step is one that the lesson asks for. The plainest rectangle has a lesson to itself. */
export const practises = ({ id, techniques }: Lesson, { technique, variant }: Form): boolean =>
  techniques.includes(technique) &&
  (technique !== "unique-rectangle" || (variant === "type-1") === (id === technique));

/** The lesson that explains a step of the teaching ladder: one about its clue or this kind of board, if there is one. */
export function lessonFor(step: Form, kind: Kind | null = "classic"): Lesson | undefined {
  const fitting = LESSONS.filter(
    (lesson) => practises(lesson, step) || lesson.related.includes(step.technique),
  );
  const [clue] = step.clues ?? [];
  const isAboutClue = ({ kind }: Lesson) => KIND[kind].clues?.some((rule) => rule === clue?.rule);
  if (clue) return fitting.find(isAboutClue) ?? fitting[0];
  return fitting.find((lesson) => lesson.kind === kind) ?? fitting[fitting.length - 1];
}
