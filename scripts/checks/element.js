// Uses the element as a Vite project does that has installed the package.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { findChromium, findHeadlessShell } from "../lib/programs.js";
import { root, run } from "../lib/run.js";

const PAGE = `<!doctype html><html lang="en"><script type="module" src="./page.ts"></script>
<ninedots-sudoku kind="thermo" level="easy" seed="1"></ninedots-sudoku>`;

const SCRIPT = `import "ninedots/element";
const element = document.querySelector("ninedots-sudoku")!;
element.addEventListener("change", ({ detail }) => (document.title = detail.grid));
// @ts-expect-error It is read-only, which proves that the types are not "any".
export const misuse = () => (element.grid = "");`;

/** @param {string} project */
export async function checkElement(project) {
  writeFileSync(join(project, "index.html"), PAGE);
  writeFileSync(join(project, "page.ts"), SCRIPT);
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit"];
  run(process.execPath, [...tsc, "--module", "nodenext", "page.ts"], { cwd: project });
  // A framework imports it on its server too.
  run(process.execPath, ["--input-type=module", "-e", 'import "ninedots/element"'], {
    cwd: project,
  });

  const config = /** @type {const} */ ({ root: project, configFile: false, logLevel: "error" });
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findHeadlessShell() ?? findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    for (const name of ["Hint", "Show why", /^(Fill it in|Apply)$/])
      await page.getByRole("button", { name }).click();
    assert.match(await page.title(), /^[.1-9]{81}$/);
  } finally {
    await browser.close();
    await server.close();
  }
}
