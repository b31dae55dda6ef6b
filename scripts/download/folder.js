// The folder that a teacher unpacks. Its top holds only what to click, what to read and the
// command; everything else is in `app`.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { manifest, root, run } from "../lib/run.js";
import { copyDependencies } from "./dependencies.js";
import { copyNode, nodeLicence, requirePortableNode } from "./node.js";

const onWindows = process.platform === "win32";

export const MOST_BYTES = 60e6;

/** Windows' own, as the one that comes with Git knows no zip files. */
export const TAR = onWindows ? join(process.env.SystemRoot ?? "", "System32/tar.exe") : "tar";

/** The ending is what makes each system run a script at a double click. */
const ENDINGS = /** @type {Record<string, string>} */ ({ win32: ".cmd", darwin: ".command" });
const LAUNCHER = `Start Ninedots${ENDINGS[process.platform] ?? ".sh"}`;

/** @param {string} app */
function copyApp(app) {
  const unused = ["bench", "types", ".stamp"].map((name) => join(root, "dist", name));
  cpSync(join(root, "dist"), join(app, "dist"), {
    recursive: true,
    filter: (path) => !unused.includes(path),
  });
  const { name, version, license, type, imports } = manifest;
  const kept = JSON.stringify({ name, version, license, type, imports }, null, 2);
  writeFileSync(join(app, "package.json"), `${kept}\n`);
}

/** @param {string} folder */
function copyLaunchers(folder) {
  const scripts = onWindows
    ? { "ninedots.cmd": "windows/ninedots.cmd", [LAUNCHER]: "windows/launcher.cmd" }
    : { ninedots: "unix/ninedots", [LAUNCHER]: "unix/launcher" };
  for (const [name, source] of Object.entries(scripts)) {
    cpSync(join(root, "packaging", source), join(folder, name));
    chmodSync(join(folder, name), 0o755);
  }
  cpSync(join(root, "packaging/read-me.txt"), join(folder, "Read me.txt"));
}

/**
 * @param {string} output
 * @returns {string} The folder, which is made anew.
 */
export function makeFolder(output) {
  requirePortableNode();
  const licences = [
    `Ninedots ${manifest.version}\n\n${readFileSync(join(root, "LICENSE"), "utf8")}\n` +
      "The licences of what is built into it are in dist/licences, dist/fonts, dist/web and dist/element.",
    `Node.js ${process.versions.node}\n\n${nodeLicence()}`,
  ];
  const folder = join(output, `ninedots-${manifest.version}-${process.platform}-${process.arch}`);
  const app = join(folder, "app");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(app, { recursive: true });

  copyApp(app);
  licences.push(...copyDependencies(app), ...copyNode(app));
  writeFileSync(join(app, "licences.txt"), `${licences.join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
  copyLaunchers(folder);
  return folder;
}

/**
 * Packs the folder in the form that its system opens at a double click.
 * @param {string} folder
 */
export function makeArchive(folder) {
  // macOS would add a file of its own for each one's attributes.
  const env = { ...process.env, COPYFILE_DISABLE: "1", XZ_OPT: "-3 -T0" };
  const owner = process.platform === "linux" ? ["--owner=0", "--group=0"] : [];
  /** @param {string} ending */
  function pack(ending) {
    const name = basename(folder);
    run(TAR, [...owner, "-a", "-cf", name + ending, name], { cwd: dirname(folder), env });
    return folder + ending;
  }
  if (onWindows) return pack(".zip");
  rmSync(`${folder}.tar.xz`, { force: true });
  const archive = pack(".tar.gz");
  if (statSync(archive).size < MOST_BYTES) return archive;
  // Every system has gzip, but a newer Node is too large for it.
  rmSync(archive);
  return pack(".tar.xz");
}
