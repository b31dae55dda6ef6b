import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const FILES = {
  "regular.ttf": "400Regular/Nunito_400Regular.ttf",
  "bold.ttf": "700Bold/Nunito_700Bold.ttf",
  "OFL.txt": "LICENSE_FONT",
};

/**
 * Ships the two weights of Nunito that the command embeds, with their licence, and not all sixteen.
 * @type {import("rolldown").Plugin}
 */
export const fonts = {
  name: "fonts",
  generateBundle() {
    for (const [name, path] of Object.entries(FILES)) {
      const source = readFileSync(join(root, "node_modules/@expo-google-fonts/nunito", path));
      this.emitFile({ type: "asset", fileName: `fonts/${name}`, source });
    }
  },
};
