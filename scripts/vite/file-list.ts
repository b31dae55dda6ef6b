import type { Plugin } from "vite";
import { isFetchedOnUse } from "../../src/web/install/on-use.ts";

/** Lists the build's scripts and styles in `files.json`, for browsers with no service worker. */
export const fileList: Plugin = {
  name: "file-list",
  apply: "build",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter(
      (name) => /\.(js|css)$/.test(name) && !isFetchedOnUse(name) && !name.includes("jschardet"),
    );
    const source = JSON.stringify(files.map((name) => `/${name}`));
    this.emitFile({ type: "asset", fileName: "files.json", source });
  },
};
