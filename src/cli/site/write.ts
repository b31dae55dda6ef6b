// Writes a static site. The folder may hold other files, of which none is replaced or removed.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";
import { siteFiles } from "./files.ts";

/** The site's own files, one a line, so that the next version knows what it may replace. */
const LIST = ".ninedots-site";

const isInside = (path: string) => path !== "" && !path.split(/[\\/]/).includes("..");

/** Gives the number of files. */
export function writeSite(folder: string, base?: string): number {
  const files = siteFiles(base);
  const at = (path: string) => join(folder, path);
  const list = (paths: Iterable<string>) => writeFileSync(at(LIST), [...paths].join("\n"));
  const earlier = existsSync(at(LIST)) ? readFileSync(at(LIST), "utf8").split(/\r?\n/) : [];
  const inTheWay = [...files].find(
    ([path, content]) =>
      !earlier.includes(path) &&
      existsSync(at(path)) &&
      !readFileSync(at(path)).equals(Buffer.from(content)),
  );
  if (inTheWay)
    throw new Failure(`${at(inTheWay[0])} is not from a Ninedots site. Choose another folder.`);

  mkdirSync(folder, { recursive: true });
  // First, so that a run that is cut short can be repeated.
  list(new Set([...earlier, ...files.keys()]));
  for (const [path, content] of files) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }
  for (const path of earlier)
    if (isInside(path) && !files.has(path)) rmSync(at(path), { force: true });
  list(files.keys());
  return files.size;
}
