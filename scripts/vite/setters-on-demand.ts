import { dirname, join } from "node:path";
import type { Plugin } from "vite";

/** The page fetches the rules of setters' puzzles on demand. Its workers, which have no plugins, carry them. */
export const settersOnDemand: Plugin = {
  name: "setters-on-demand",
  enforce: "pre",
  resolveId: {
    filter: { id: /\/setters\.ts$/ },
    handler(source, importer = "") {
      const isRules = join(dirname(importer), source).endsWith(join("rules", "setters.ts"));
      if (!isRules || importer.endsWith("setters-on-demand.ts")) return null;
      return join(dirname(importer), source.replace("setters", "setters-on-demand"));
    },
  },
};
