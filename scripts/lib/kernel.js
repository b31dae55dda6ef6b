import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";
import { withoutSimd } from "./without-simd.js";

/**
 * Each kernel's source and where its builds go. Each is also built without SIMD, and that build is
 * translated to JavaScript. The general kernel's source has paths of its own for that. The classic
 * one's has only vectors, which are taken apart.
 * @type {{ source: string, target: string, scalar(source: string): Promise<Uint8Array> }[]}
 */
const KERNELS = [
  {
    source: "packages/sudoku/kernel",
    target: "packages/sudoku/src/solver",
    scalar: async (source) => withoutSimd(await compile(source)),
  },
  {
    source: "packages/sudoku/kernel-variants",
    target: "packages/sudoku/src/solver/variants",
    scalar: (source) => compile(source, "scalar"),
  },
];

/** Functions of up to this many expressions, before their own calls are inlined, are inlined. */
const INLINE_SIZE = 120;

/** @param {string} source */
function fingerprint(source) {
  const files = readdirSync(source).map((name) => join(source, name));
  const hash = createHash("sha256");
  const scripts = ["kernel.js", "without-simd.js"].map((name) => join(root, "scripts/lib", name));
  for (const file of [...files.sort(), ...scripts]) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * @param {string} source
 * @param {string} target One of its asconfig.json's.
 */
async function compile(source, target = "release") {
  const { default: asc } = await import("assemblyscript/asc");
  const { default: binaryen } = await import("assemblyscript/binaryen");
  let bytes = new Uint8Array();
  const { error, stderr } = await asc.main(
    [
      "--baseDir",
      source,
      "--config",
      "asconfig.json",
      "--target",
      target,
      "--outFile",
      "kernel.wasm",
    ],
    {
      writeFile(_name, contents) {
        if (typeof contents !== "string") bytes = new Uint8Array(contents);
      },
      transforms: [
        /** @type {import("assemblyscript/asc").Transform} */ ({
          // AssemblyScript's own @inline is not TypeScript, so the formatter and linter reject it.
          afterCompile(module) {
            binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
            module.runPasses(["inlining-optimizing"]);
          },
        }),
      ],
    },
  );
  if (error) throw new Error(`The Sudoku kernel did not compile:\n${stderr.toString()}`);
  return bytes;
}

/**
 * Binaryen's translation of a kernel, wrapped so that nothing runs until it is asked for.
 * @param {Uint8Array} bytes
 */
async function toJavaScript(bytes) {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  // A memory that cannot grow keeps its arrays, and as constants they are much quicker to index.
  const text = binaryen.readBinary(bytes).emitText();
  const code = binaryen.parseText(text.replace(/\(memory \S+ (\d+)/, "$& $1")).emitAsmjs();
  const body = code
    .replace(/^export var .*\n/gm, "")
    .replace(/^ var (?=HEAP|Math_)/gm, " const ")
    // Neighbouring words then share one shift.
    .replace(/HEAP32\[\((\$\w+) \+ (\d+) \| 0\) >> 2\]/g, (all, base, bytes) =>
      bytes % 4 ? all : `HEAP32[(${base} >> 2) + ${bytes / 4}]`,
    );
  return `export function createPlainKernel() {\n${body}return retasmFunc;\n}\n`;
}

/** Compiles the Sudoku solvers' kernels into modules of bytes, unless those are up to date. */
export async function buildKernel() {
  for (const { source, target, scalar } of KERNELS) {
    const header = `// Compiled from ${source}, whose SHA-256 was ${fingerprint(join(root, source))}.\n`;
    const file = join(root, target, "kernel.generated.ts");
    if (existsSync(file) && readFileSync(file, "utf8").startsWith(header)) continue;
    const exported = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes, type = "") =>
      `export const ${name}${type} = "${Buffer.from(bytes).toString("base64")}";\n`;
    const simd = await compile(join(root, source));
    const bytes = await scalar(join(root, source));
    // The fallbacks have a file of their own, which a page that has SIMD need not load.
    const fallbacks = exported("SCALAR_KERNEL_BASE64", bytes) + (await toJavaScript(bytes));
    writeFileSync(join(root, target, "plain.generated.js"), fallbacks);
    writeFileSync(file, header + exported("KERNEL_BASE64", simd, ": string"));
  }
}
