import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** Each module's areas. Of `teacher:names`, only that part is taken. */
const MODULES = new Map([
  [
    "virtual:server-texts",
    ["push", "preview", "sheet", "paper", "clues", "sudoku", "reports", "teacher:names"],
  ],
  ["virtual:teacher-texts", ["teacher", "deductions"]],
]);
const locales = join(root, "src/locales");

/**
 * Gives the server, `print` and `describe` their texts in every language that has a folder, so that they list none themselves.
 * @type {import("rolldown").Plugin}
 */
export const serverTexts = {
  name: "server-texts",
  resolveId: (id) => (MODULES.has(id) ? `\0${id}` : null),
  load(id) {
    const areas = MODULES.get(id.slice(1));
    if (!areas) return null;
    /** @type {Record<string, Record<string, unknown>>} */
    const texts = {};
    for (const language of readdirSync(locales)) {
      for (const [area = "", part] of areas.map((name) => name.split(":"))) {
        const file = join(locales, language, `${area}.json`);
        if (!existsSync(file)) continue;
        this.addWatchFile(file);
        const all = JSON.parse(readFileSync(file, "utf8"));
        (texts[language] ??= {})[area] = part ? { [part]: all[part] } : all;
      }
    }
    return `export default ${JSON.stringify(texts)};`;
  },
};
