// Why a link, or a program's JSON, is refused.
import { type Size, SIZES } from "../../geometry/cells.ts";
import { InvalidVariantError } from "../../rules/faults.ts";
import type { Entry, Reading } from "./entry.ts";
import { ParseError, type ParseErrorCode, type ParseProblems } from "./parse-error.ts";

/** The most that a compressed link may unpack to. */
export const MAX_UNPACKED = 2 ** 20;
/** How deep the lists and objects in a program's data may lie. */
export const MAX_DEPTH = 32;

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
    boxindexer: "box indexers",
    cages: "killer cages",
    clone: "clones",
    columnindexer: "column indexers",
    diagonals: "diagonal",
    different: "extra regions",
    doublearrow: "double arrows",
    entropicline: "entropic lines",
    foglight: "fog",
    fogofwar: "fog",
    modularline: "modular lines",
    regions: "jigsaw",
    rowindexer: "row indexers",
    slowthermometer: "slow thermometers",
    thermo: "thermometer",
    xsum: "X-sums",
    zipperline: "zipper lines",
  }),
);

/** The name may come from the link, so it is kept short and printable. */
export const ruleName = (name: string): string =>
  RULE_NAMES.get(name) ?? name.slice(0, 48).replace(/\p{C}/gu, "\ufffd");

export const otherRule = (name: string): LinkFault =>
  new LinkFault("other-rule", { rule: ruleName(name) });

export function requireSize(size: number): Size {
  if (SIZES.includes(size as Size)) return size as Size;
  throw size > 0 ? new LinkFault("unknown-size", { size }) : damaged();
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
