// JSON as one part of a puzzle's text. A dash would end the part, so a tilde stands in for it.

export const jsonPart = (data: unknown): string =>
  JSON.stringify(data).replaceAll("~", "\\u007e").replaceAll("-", "~");

/** Null for what is no JSON, which the part's own check then refuses. */
export function jsonIn(part: string): unknown {
  try {
    return JSON.parse(part.replaceAll("~", "-"));
  } catch {
    return null;
  }
}
