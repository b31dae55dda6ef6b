// SudokuPad shortens its JSON before it compresses it: keys are abbreviated and lose their quotes,
// and an empty object leaves only its comma. `{ce:[[{v:8},,]]}` is `{"cells":[[{"value":8},{},{}]]}`.
import { damaged, MAX_DEPTH } from "../parts/fault.ts";

const KEYS = new Map(
  Object.entries({
    a: "arrows",
    c: "color",
    c1: "borderColor",
    c2: "backgroundColor",
    ca: "cages",
    cs: "cellSize",
    d: "duration",
    fs: "fontSize",
    h: "height",
    hl: "headLength",
    r: "rounded",
    th: "thickness",
    vd: "videos",
    w: "width",
    ce: "cells",
    ct: "center",
    l: "lines",
    o: "overlays",
    re: "regions",
    t: "title",
    te: "text",
    u: "underlays",
    v: "value",
    wp: "wayPoints",
  }),
);
const WORDS = new Map(Object.entries({ t: true, true: true, f: false, false: false, null: null }));

function plainJsonIn(text: string): { cells?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads both the short form and plain JSON. */
export function parseShortJson(text: string): unknown {
  const plain = plainJsonIn(text);
  if (plain?.cells) return plain;
  const tokens =
    text.match(/"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[[\]{},:]|[^[\]{},:\s]+/gs) ?? [];
  let at = 0;
  const next = () => {
    if (at >= tokens.length) throw damaged();
    return tokens[at++]!;
  };
  const unquoted = (token: string) =>
    /^["']/.test(token)
      ? token.slice(1, -1).replace(/\\(.)/gs, (_, letter) => (letter === "n" ? "\n" : letter))
      : token;

  function items<Item>(end: string, item: () => Item): Item[] {
    if (tokens[at] === end) return (next(), []);
    for (const all = [item()]; ; all.push(item())) {
      const after = next();
      if (after === end) return all;
      if (after !== ",") throw damaged();
    }
  }

  function value(depth: number): unknown {
    if (depth > MAX_DEPTH) throw damaged();
    if (/^[,\]}]$/.test(tokens[at] ?? "")) return {};
    const token = next();
    if (token === "[") return items("]", () => value(depth + 1));
    if (token === "{") return Object.fromEntries(items("}", () => member(depth + 1)));
    if (WORDS.has(token)) return WORDS.get(token);
    // Colours lose their quotes, and black and white all but one figure.
    if (/^(#[0F]|[\da-f]{6})$/i.test(token))
      return token.replace(/^#(.)$/, "$1$1$1").replace(/^/, "#");
    return /^-?[\d.]+$/.test(token) ? Number(token) : unquoted(token);
  }

  function member(depth: number): [string, unknown] {
    const key = unquoted(next());
    if (next() !== ":") throw damaged();
    return [KEYS.get(key) ?? key, value(depth)];
  }

  return value(0);
}
