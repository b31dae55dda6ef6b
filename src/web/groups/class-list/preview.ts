// What adding a class list would do, row by row, with the teacher's corrections.
import { LIMITS } from "../../../contract/constants.ts";
import { type Child, childrenIn } from "./children.ts";
import type { Layout } from "./columns.ts";
import { type Answers, matchPupils } from "./matching.ts";
import { nameCards } from "./pupil-names.ts";
import type { Sheet } from "./sheet.ts";

export interface Corrections {
  shorten?: boolean;
  /** By line: whether that row is to become a pupil, whatever was guessed. */
  ticks?: ReadonlyMap<number, boolean>;
  answers?: Answers;
}

export interface PreviewRow {
  child: Child;
  /** The name of the new pupil, or of the one who is `present`. */
  name?: string;
  /** Why the row makes no new pupil. */
  why?: Child["doubt"] | "present" | "asked" | "unticked" | "unfit";
}

const isUnfit = (name: string) =>
  !name || [...name].length > LIMITS.nameLength || name.includes("@");

export function previewOf(
  sheet: Sheet,
  layout: Layout,
  present: string[],
  corrections: Corrections = {},
) {
  const { shorten = true, ticks, answers = new Map() } = corrections;
  const rows = childrenIn(sheet, layout);
  const children = rows.filter(({ line, doubt }) => ticks?.get(line) ?? !doubt);
  const unsettled = children.filter(({ line }) => !ticks?.get(line));
  const { matched, questions } = matchPupils(unsettled, present, answers);
  const waiting = questions.filter(({ pupil, needsAnswer }) => needsAnswer && !answers.has(pupil));
  const asked = new Set(waiting.flatMap(({ choices }) => choices));
  const fresh = children.filter((child) => !matched.has(child) && !asked.has(child));
  const names = nameCards(fresh, children, present, shorten);

  function describe(child: Child): PreviewRow {
    const name = names.get(child);
    if (name !== undefined) return isUnfit(name) ? { child, why: "unfit" } : { child, name };
    if (matched.has(child)) return { child, name: matched.get(child), why: "present" };
    return { child, why: asked.has(child) ? "asked" : (child.doubt ?? "unticked") };
  }
  const described = rows.map(describe);
  return {
    rows: described,
    names: described.flatMap(({ name, why }) => (why ? [] : name!)),
    questions,
    isSettled: waiting.length === 0,
  };
}
