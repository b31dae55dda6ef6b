import type { FastifyInstance, FastifyRequest } from "fastify";
import { ApiError } from "../errors.ts";
import { requireTameShape } from "../http/json-shape.ts";

/** The YAML parser is slow, and 81 answers need a fraction of this. */
export const MAX_LOOSE_BYTES = 8 * 1024;

/** Twice the longest password, in a script that takes twelve bytes a letter, is under half of this. */
const MAX_FORM_BYTES = 16 * 1024;

const BY_BLANK = /^ans(?:\[\d*\])?\[(\d+)\]$/;

/** Repeated fields become a list. Answers may also come as `ans[3]`, or jQuery's `ans[0][3]`. */
function readForm(text: string): Record<string, unknown> {
  if (text.length > MAX_FORM_BYTES)
    throw new ApiError("invalid-request", "A form is at most 16 KB.");
  const fields = new Map<string, string[]>();
  const byBlank = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(text)) {
    const blank = BY_BLANK.exec(name)?.[1];
    if (blank !== undefined) byBlank.set(blank, value);
    else if (fields.has(name)) fields.get(name)!.push(value);
    else fields.set(name, [value]);
  }
  const form = Object.fromEntries(
    [...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]),
  );
  return byBlank.size > 0 ? { ...form, "ans[]": Object.fromEntries(byBlank) } : form;
}

const TEXT_OR_NUMBER_KEY = /"(?:[^"\\]|\\.)*"|'[^']*'|([{,]\s*\d+:)/g;

/** With no space after its colon, YAML reads `0:1` as one word. */
const spaceAfterKeys = (text: string) =>
  text.replace(TEXT_OR_NUMBER_KEY, (match, key?: string) => (key ? `${key} ` : match));

const MAX_LOOSE_DEPTH = 32;

/**
 * The YAML reader recurses, and V8 ends the whole process if a stack runs out while it compiles a
 * pattern. Brackets alone do not tell the depth, so this follows the parser, which keeps its own stack.
 */
async function isTooDeep(text: string): Promise<boolean> {
  const { Lexer, Parser } = await import("yaml");
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_LOOSE_DEPTH) return true;
  }
  return false;
}

/** The published examples: trailing commas, bare number keys and empty values. */
async function readLoose(text: string): Promise<unknown> {
  if (text.length > MAX_LOOSE_BYTES) {
    throw new ApiError("invalid-request", "A body that is not strict JSON is at most 8 KB.");
  }
  const spaced = spaceAfterKeys(text);
  if (await isTooDeep(spaced)) {
    throw new ApiError("invalid-request", "The body is nested too deeply.");
  }
  const { parse } = await import("yaml");
  try {
    // This schema leaves every other value a string, so that a password such as 007 stays whole.
    const schema = { schema: "failsafe", customTags: ["null" as const] };
    return parse(spaced, { ...schema, maxAliasCount: 0, logLevel: "error" });
  } catch {
    throw new ApiError("invalid-request", "The body is neither JSON nor a form.");
  }
}

/** Told by its content, because curl labels whatever is pasted after -d as a form. */
export async function readBody(text: string): Promise<unknown> {
  const body = text.trim();
  if (body === "") return undefined;
  if (!/^[{[]/.test(body)) return readForm(body);
  requireTameShape(body);
  try {
    return JSON.parse(body);
  } catch {
    return readLoose(body);
  }
}

export function acceptLooseBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "string" }, (_: FastifyRequest, text: string) =>
    readBody(text),
  );
}
