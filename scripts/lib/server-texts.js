import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const ID = "virtual:server-texts";
const AREAS = ["push", "preview", "sheet", "paper", "clues", "sudoku", "reports", "teacher"];
/** Of these long areas, the server needs one part. */
const PARTS = new Map([["teacher", "names"]]);
const locales = join(root, "src/locales");

/**
 * Gives the server and `print` their texts in every language that has a folder, so that they list none themselves.
 * @type {import("rolldown").Plugin}
 */
export const serverTexts = {
  name: "server-texts",
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load(id) {
    if (id !== `\0${ID}`) return null;
    /** @type {Record<string, Record<string, unknown>>} */
    const texts = {};
    for (const language of readdirSync(locales)) {
      for (const area of AREAS) {
        const file = join(locales, language, `${area}.json`);
        if (!existsSync(file)) continue;
        this.addWatchFile(file);
        const [all, part] = [JSON.parse(readFileSync(file, "utf8")), PARTS.get(area)];
        (texts[language] ??= {})[area] = part ? { [part]: all[part] } : all;
      }
    }
    return `export default ${JSON.stringify(texts)};`;
  },
};
