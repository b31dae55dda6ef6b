// Why a link, or a program's JSON, is refused.
import { type Size, USUAL_SIZES } from "../../geometry/cells.ts";
import { InvalidVariantError } from "../../rules/faults.ts";
import type { Entry, Reading } from "../parts/entry.ts";
import { ParseError, type ParseErrorCode, type ParseProblems } from "../parts/parse-error.ts";

/** The most that a compressed link may unpack to. */
export const MAX_UNPACKED = 2 ** 20;

/** Why a link is refused. Those who read links do not know their line, so `at` adds it. */
export class LinkFault<Code extends ParseErrorCode = ParseErrorCode> extends Error {
  readonly at: (line: number) => ParseError;

  constructor(code: Code, params: ParseProblems[Code]) {
    super(code);
    this.at = (line) => new ParseError(code, params, line);
  }
}

export const damaged = (): LinkFault => new LinkFault("bad-link", {});
export const tooLarge = (): LinkFault => new LinkFault("link-too-large", {});
export const onlyAnId = (): LinkFault => new LinkFault("link-id", {});

/** What people call the rules that programs have a field for. */
const RULE_NAMES = new Map(
  Object.entries({
    antiking: "anti-king",
    antiknight: "anti-knight",
    betweenline: "between lines",
    cage: "cages",
    cages: "killer cages",
    diagonals: "diagonal",
    difference: "Kropki dots",
    disjointgroups: "disjoint groups",
    extraregion: "extra regions",
    littlekillersum: "little killer",
    nonconsecutive: "non-consecutive",
    overlays: "drawn clues",
    ratio: "Kropki dots",
    regions: "jigsaw",
    sandwichsum: "sandwich sums",
    underlays: "drawn clues",
  }),
);

/** The name may come from the link, so it is kept short and printable. */
export function otherRule(name: string): LinkFault {
  const rule = RULE_NAMES.get(name) ?? name.slice(0, 40).replace(/\p{C}/gu, "\ufffd");
  return new LinkFault("other-rule", { rule });
}

export function requireSize(size: number): Size {
  if (USUAL_SIZES.includes(size as Size)) return size as Size;
  throw new LinkFault("unknown-size", { size });
}

export function requireNine(size: unknown): void {
  if (!Number.isInteger(size) || (size as number) < 1) throw damaged();
  if (size !== 9) throw new LinkFault("other-size", { size: size as number });
}

/** What `read` finds on a line, or else why it refuses. */
export function attempt(read: () => Reading | Reading[], line: number): Entry[] {
  try {
    return [read()].flat().map((reading) => ({ ...reading, line }));
  } catch (fault) {
    if (fault instanceof LinkFault) return [fault.at(line)];
    if (!(fault instanceof InvalidVariantError)) throw fault;
    return [new ParseError("bad-variant", { cause: fault.message }, line)];
  }
}
