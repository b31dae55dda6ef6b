import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const notInput = /^(node_modules|dist|testing|fixtures)$|\.(test|generated)\.[jt]s$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !notInput.test(name))
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * A record, kept beside some output, of the inputs that it was made from.
 * @param {string} file
 * @param {string[]} inputs
 */
function stamp(file, inputs) {
  const path = join(root, file);
  const digest = () => {
    // Native modules fit one Node ABI, so a change of Node makes everything stale.
    const hash = createHash("sha256").update(process.versions.modules);
    for (const input of inputs.flatMap(filesAt)) {
      hash.update(input).update(readFileSync(join(root, input)));
    }
    return hash.digest("hex");
  };
  return {
    isFresh: () => existsSync(path) && readFileSync(path, "utf8") === digest(),
    renew: () => writeFileSync(path, digest()),
  };
}

export const installed = stamp("node_modules/.ninedots-stamp", ["package-lock.json"]);
export const built = stamp("dist/.stamp", [
  "package-lock.json",
  "vite.config.ts",
  "scripts",
  "packages",
  "src",
]);
