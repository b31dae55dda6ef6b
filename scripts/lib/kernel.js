import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "./run.js";

const source = join(root, "packages/sudoku/kernel");
const target = join(root, "packages/sudoku/src/solver/kernel.generated.ts");

/** Functions of up to this many expressions, before their own calls are inlined, are inlined. */
const INLINE_SIZE = 120;

function fingerprint() {
  const files = readdirSync(source).map((name) => join(source, name));
  const hash = createHash("sha256");
  for (const file of [...files.sort(), fileURLToPath(import.meta.url)]) {
    hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}

async function compile() {
  const { default: asc } = await import("assemblyscript/asc");
  const { default: binaryen } = await import("assemblyscript/binaryen");
  let bytes = new Uint8Array();
  const { error, stderr } = await asc.main(
    ["--baseDir", source, "--config", "asconfig.json", "--outFile", "kernel.wasm"],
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

/** Compiles the Sudoku solver's kernel into a module of bytes, unless that is up to date. */
export async function buildKernel() {
  const header = `// Compiled from packages/sudoku/kernel, whose SHA-256 was ${fingerprint()}.\n`;
  if (existsSync(target) && readFileSync(target, "utf8").startsWith(header)) return;
  const base64 = Buffer.from(await compile()).toString("base64");
  writeFileSync(target, `${header}export const KERNEL_BASE64: string = "${base64}";\n`);
}
