import type { Plugin } from "vite";

/**
 * Names in the page what nearly every visit needs, but would only find out about one or two round
 * trips later: the Sudoku chunk, which holds the shared components too, and the font.
 * With the page's own three files these fill a browser's six connections, so add no more.
 */
export const preloads: Plugin = {
  name: "preloads",
  apply: "build",
  transformIndexHtml(_, { bundle = {} }) {
    return Object.values(bundle).flatMap((file) => {
      const isWanted =
        file.type === "chunk"
          ? file.name === "rolldown-runtime" ||
            file.moduleIds.some((id) => id.endsWith("/MenuPage.vue"))
          : file.fileName.includes("nunito-latin-wght-normal");
      if (!isWanted) return [];
      const kind =
        file.type === "chunk" ? { rel: "modulepreload" } : { rel: "preload", as: "font" };
      const attrs = { ...kind, crossorigin: true, href: `/${file.fileName}` };
      return { tag: "link", attrs, injectTo: "head" as const };
    });
  },
};
