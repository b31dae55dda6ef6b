// A static site's files: the arcade's own app, with a page that says that there is no server, and the element.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { CONTENT_POLICY } from "../../contract/content-policy.ts";

/** Only a server picks a compressed copy, shows a link's preview, or reads a class list. */
const FOR_A_SERVER = /\.(br|gz)$|^preview\.png$|jschardet/;

function filesIn(folder: string): [path: string, content: Buffer][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file)]);
}

/** src/web/offline/hosting.ts reads the mark. */
const pageFor = (page: string, base: string) =>
  page.replaceAll(/ (href|src)="\//g, ` $1="${base}`).replace(
    "<title>",
    `<meta name="site" content="${base}" />
    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />
    <title>`,
  );

interface Manifest {
  icons: { src: string }[];
  shortcuts: { url: string }[];
}

/** With no id, an installed app is known by its address, so that two sites are two apps. */
const manifestFor = ({ icons, shortcuts, ...rest }: Manifest) => ({
  ...rest,
  id: undefined,
  start_url: "./",
  scope: "./",
  icons: icons.map((icon) => ({ ...icon, src: `.${icon.src}` })),
  shortcuts: shortcuts.map((shortcut) => ({ ...shortcut, url: `./#${shortcut.url}` })),
});

/** By their paths, the page last. With no `base`, every address is relative. */
export function siteFiles(base = "./"): Map<string, Buffer | string> {
  const dist = dirname(createRequire(import.meta.url).resolve("#dist/cli.js"));
  const built = [...filesIn(join(dist, "web")), ...filesIn(join(dist, "element"))];
  const files = new Map<string, Buffer | string>(
    built.filter(([path]) => !FOR_A_SERVER.test(path)),
  );
  function rewrite(path: string, change: (text: string) => string): void {
    const text = String(files.get(path));
    files.delete(path);
    files.set(path, change(text));
  }
  // GitHub Pages would otherwise leave out the files whose names begin with an underscore.
  files.set(".nojekyll", "");
  rewrite("manifest.webmanifest", (text) => JSON.stringify(manifestFor(JSON.parse(text))));
  rewrite("index.html", (page) => pageFor(page, base));
  return files;
}
