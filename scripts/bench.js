// Usage: node scripts/bench.js NAME [ARGUMENTS]. Compiles bench/NAME.ts and runs it.
import { join } from "node:path";
import { build } from "rolldown";
import { benchBundle } from "./lib/bundle.js";
import { buildKernel } from "./lib/kernel.js";
import { root, run } from "./lib/run.js";

const [name = "", ...args] = process.argv.slice(2);
await buildKernel();
await build(benchBundle(name));
run(process.execPath, [join(root, "dist/bench", name, `${name}.js`), ...args], {
  cwd: process.env.INIT_CWD ?? process.cwd(),
});
