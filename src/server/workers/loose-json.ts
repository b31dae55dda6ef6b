// Reads the JSON of the published examples: trailing commas, bare number keys and empty values.
// It is read as YAML, whose parser is some twenty times as slow, and so runs in a worker thread.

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

export async function readLooseJson(text: string): Promise<{ body: unknown } | { fault: string }> {
  const spaced = spaceAfterKeys(text);
  if (await isTooDeep(spaced)) return { fault: "The body is nested too deeply." };
  const { parse } = await import("yaml");
  try {
    // This schema leaves every other value a string, so that a password such as 007 stays whole.
    const schema = { schema: "failsafe", customTags: ["null" as const] };
    return { body: parse(spaced, { ...schema, maxAliasCount: 0, logLevel: "error" }) };
  } catch {
    return { fault: "The body is neither JSON nor a form." };
  }
}
