import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";
import { withoutSimd } from "./without-simd.js";

/**
 * Each kernel's source and where its builds go. Each is also built without SIMD, and that build is
 * translated to JavaScript. The general kernel's source has paths of its own for that, and ships the
 * build too. The classic one's has only vectors, which are taken apart.
 */
const KERNELS = [
  { source: "packages/sudoku/kernel", target: "packages/sudoku/src/solver", hasScalar: false },
  {
    source: "packages/sudoku/kernel-variants",
    target: "packages/sudoku/src/solver/variants",
    hasScalar: true,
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
  const code = binaryen.readBinary(bytes).emitAsmjs();
  const body = code.replace(/^export var .*\n/gm, "");
  return `export function createPlainKernel() {\n${body}return retasmFunc;\n}\n`;
}

/** Compiles the Sudoku solvers' kernels into modules of bytes, unless those are up to date. */
export async function buildKernel() {
  for (const { source, target, hasScalar } of KERNELS) {
    const header = `// Compiled from ${source}, whose SHA-256 was ${fingerprint(join(root, source))}.\n`;
    const file = join(root, target, "kernel.generated.ts");
    if (existsSync(file) && readFileSync(file, "utf8").startsWith(header)) continue;
    const exported = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) =>
      `export const ${name}: string = "${Buffer.from(bytes).toString("base64")}";\n`;
    const simd = await compile(join(root, source));
    const scalar = await (hasScalar ? compile(join(root, source), "scalar") : withoutSimd(simd));
    writeFileSync(join(root, target, "plain.generated.js"), await toJavaScript(scalar));
    let text = header + exported("KERNEL_BASE64", simd);
    if (hasScalar) text += exported("SCALAR_KERNEL_BASE64", scalar);
    writeFileSync(file, text);
  }
}
