// Rewrites a WebAssembly module that uses SIMD as one that does not, so that the classic solver's
// fallback comes from the kernel's own source. Each vector becomes three 32-bit integers: the kernel
// keeps a band in each of the first three lanes, and nothing in the fourth.

/**
 * An expression in WebAssembly's text format. A bare word is one with no list of parts.
 * @typedef {{ word: string, parts?: Tree[] }} Tree
 */

const LANES = [0, 1, 2];

/** @param {string} text */
function parse(text) {
  /** @type {Tree[][]} */
  const open = [[]];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|\([^\s()]+|\)|[^\s()]+/g)) {
    const parts = token.startsWith("(") ? [] : undefined;
    if (token === ")") open.pop();
    else open.at(-1)?.push({ word: parts ? token.slice(1) : token, parts });
    if (parts) open.push(parts);
  }
  return open[0]?.[0];
}

/** @type {(tree?: Tree) => string} */
const print = (tree) =>
  tree?.parts ? `(${tree.word} ${tree.parts.map(print).join(" ")})` : (tree?.word ?? "");

/** What an operation on vectors does in each lane, given that lane of its operands. */
const IN_EACH_LANE = /** @type {Record<string, (a: string, b: string) => string>} */ ({
  "v128.and": (a, b) => `(i32.and ${a} ${b})`,
  "v128.or": (a, b) => `(i32.or ${a} ${b})`,
  "v128.xor": (a, b) => `(i32.xor ${a} ${b})`,
  "v128.andnot": (a, b) => `(i32.and ${a} (i32.xor ${b} (i32.const -1)))`,
  "i32x4.add": (a, b) => `(i32.add ${a} ${b})`,
  "i32x4.sub": (a, b) => `(i32.sub ${a} ${b})`,
  "i32x4.eq": (a, b) => `(i32.sub (i32.const 0) (i32.eq ${a} ${b}))`,
  "i32x4.max_u": (a, b) => `(select ${a} ${b} (i32.gt_u ${a} ${b}))`,
});

/** @type {(parts: Tree[], lane: number) => string} One lane's address, from a load's or a store's parts. */
function addressOf(parts, lane) {
  const offset = Number(parts.find(({ word }) => word.startsWith("offset="))?.word.slice(7) ?? 0);
  return `offset=${offset + 4 * lane} ${print(parts.find((part) => part.parts))}`;
}

/** @type {(vector: Tree | undefined, lane: number) => string} */
function laneOf(vector, lane) {
  const { word: op = "", parts = [] } = vector ?? {};
  const [a, b, c] = parts;
  const inLane = IN_EACH_LANE[op];
  if (inLane) return inLane(laneOf(a, lane), b ? laneOf(b, lane) : "");
  switch (op) {
    case "local.get":
      return `(local.get ${print(a)}_${lane})`;
    case "v128.const":
      return `(i32.const ${print(parts[lane + 1])})`;
    case "v128.load":
      return `(i32.load ${addressOf(parts, lane)})`;
    case "i32x4.splat":
      return print(a);
    case "i32x4.shl":
    case "i32x4.shr_u":
      return `(${op.replace("x4", "")} ${laneOf(a, lane)} ${print(b)})`;
    case "i32x4.replace_lane":
      return Number(print(a)) === lane ? print(c) : laneOf(b, lane);
    case "i8x16.shuffle": {
      const from = Number(print(parts[4 * lane])) / 4;
      return laneOf(parts[from < 4 ? 16 : 17], from % 4);
    }
    default:
      throw new Error(`The kernel uses ${op}, which scripts/lib/without-simd.js has yet to learn`);
  }
}

/** @type {(tree: Tree | undefined, vectors?: Set<string>) => string} */
function rewrite(tree, vectors = new Set()) {
  if (!tree?.parts) return print(tree);
  const { word: op, parts } = tree;
  const [a, b] = parts;
  const each = (/** @type {(lane: number) => string} */ write) => LANES.map(write).join(" ");
  const union = (/** @type {(lane: number) => string} */ write) =>
    LANES.map(write).reduce((all, one) => `(i32.or ${all} ${one})`);
  if (op === "func") vectors = new Set();
  if (op === "local" && print(b) === "v128") {
    vectors.add(print(a));
    return each((lane) => `(local ${print(a)}_${lane} i32)`);
  }
  if (op === "local.set" && vectors.has(print(a)))
    return `(block ${each((lane) => `(local.set ${print(a)}_${lane} ${laneOf(b, lane)})`)})`;
  if (op === "v128.store")
    return `(block ${each((lane) => `(i32.store ${addressOf(parts, lane)} ${laneOf(parts.at(-1), lane)})`)})`;
  if (op === "i32x4.extract_lane") return laneOf(b, Number(print(a)));
  if (op === "v128.any_true") return `(i32.ne (i32.const 0) ${union((lane) => laneOf(a, lane))})`;
  return `(${op} ${parts.map((part) => rewrite(part, vectors)).join(" ")})`;
}

/** @param {Uint8Array} bytes No function of it may take or return a vector. */
export async function withoutSimd(bytes) {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const original = binaryen.readBinary(bytes);
  original.setFeatures(binaryen.Features.All);
  // Flat code puts each result in a local of its own, so one lane's work never spoils another's input.
  original.runPasses(["flatten", "dce"]);
  const scalar = binaryen.parseText(rewrite(parse(original.emitText())));
  if (!scalar.validate()) throw new Error("The kernel cannot be rewritten without SIMD");
  scalar.optimize();
  scalar.optimize();
  return scalar.emitBinary();
}
