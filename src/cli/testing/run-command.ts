import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

export const CLI = createRequire(import.meta.url).resolve("#dist/cli.js");

/** Runs the built command to its end, with `input` on its standard input. */
export function ninedots(args: string[], input: string | Uint8Array = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr };
}
