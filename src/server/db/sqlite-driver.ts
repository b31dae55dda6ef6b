import { createRequire } from "node:module";
import { OperatorError } from "../errors.ts";

const installedVersion = () =>
  (createRequire(import.meta.url)("better-sqlite3/package.json") as { version: string }).version;

/**
 * better-sqlite3 13 needs Node 22, and on Node 20 crashes the process without a word. npm heeds
 * that and installs 12 there, but pnpm takes the newest.
 */
export function requireUsableDriver(
  driver = installedVersion(),
  node = process.versions.node,
): void {
  if (parseInt(driver) < 13 || parseInt(node) >= 22) return;
  throw new OperatorError(
    `better-sqlite3 ${driver} crashes on Node ${node}. Use Node 22 or later, install with npm, ` +
      'or override better-sqlite3 to "^12" in pnpm.overrides.',
  );
}
