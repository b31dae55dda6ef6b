import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Plugin } from "vite";
import { bundlesOf, readTexts } from "../../src/locales/bundles.ts";
import { LANGUAGES } from "../../src/locales/languages.ts";
import { translatorOf } from "../../src/locales/translator.ts";

const ID = "virtual:text-files";

const readAll = (locales: string) =>
  Object.fromEntries(LANGUAGES.map((tag) => [tag, readTexts(join(locales, tag))]));

/** What `public/start.js` says when the app cannot run, and so cannot load its texts. */
function startTexts(locales: string): string {
  const all = readAll(locales);
  const texts = LANGUAGES.map((language) => {
    const t = translatorOf(...bundlesOf(language, all).main!);
    return [language, { tooOld: t("shell.tooOld"), notLoaded: t("shell.notLoaded") }];
  });
  return JSON.stringify(Object.fromEntries(texts));
}

function packAll(locales: string) {
  const all = readAll(locales);
  return LANGUAGES.flatMap((language) =>
    Object.entries(bundlesOf(language, all)).map(([bundle, layers]) => {
      const source = JSON.stringify(layers);
      const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
      return { language, bundle, source, url: `/assets/texts.${language}.${bundle}.${hash}.json` };
    }),
  );
}

/** Packs the texts as JSON files. Unlike a script, one that failed to load can be asked for again. */
export function textFiles(locales: string): Plugin {
  let building = false;
  return {
    name: "text-files",
    configResolved: ({ command }) => void (building = command === "build"),
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const files: Record<string, Record<string, string>> = {};
      for (const { language, bundle, source, url } of packAll(locales)) {
        (files[language] ??= {})[bundle] = url;
        if (building) this.emitFile({ type: "asset", fileName: url.slice(1), source });
      }
      return `export default ${JSON.stringify(files)};`;
    },
    transformIndexHtml: () => [
      {
        tag: "script",
        attrs: { id: "start-texts", type: "application/json" },
        children: startTexts(locales),
        injectTo: "head",
      },
    ],
    configureServer({ middlewares, watcher, ws }) {
      watcher.add(locales).on("change", (file) => {
        if (file.startsWith(locales)) ws.send({ type: "full-reload" });
      });
      middlewares.use((request, response, next) => {
        const [stem, language, bundle] = (request.url ?? "").split(".");
        if (stem !== "/assets/texts") return next();
        const isAsked = (file: { language: string; bundle: string }) =>
          file.language === language && file.bundle === bundle;
        response.end(packAll(locales).find(isAsked)?.source);
      });
    },
  };
}
