import { ParseError, type ParseErrorCode, type ParseProblems } from "../parse-error.ts";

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

/** The name may come from the link, so it is kept short and printable. */
export const otherRule = (rule: string): LinkFault =>
  new LinkFault("other-rule", { rule: rule.slice(0, 40).replace(/\p{C}/gu, "\ufffd") });

export function requireNine(size: unknown): void {
  if (!Number.isInteger(size) || (size as number) < 1) throw damaged();
  if (size !== 9) throw new LinkFault("other-size", { size: size as number });
}
