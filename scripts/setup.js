// Installs and builds whatever is missing or stale. With --tests, also Chromium and PostgreSQL.
import { findChromium, hasPostgres, onPath } from "./lib/programs.js";
import { run } from "./lib/run.js";
import { built, installed } from "./lib/stamps.js";

/** @param {string[]} packages */
function installWithApt(packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  console.error(`Installing what the tests need: ${packages.join(", ")}…`);
  for (const action of [["update"], ["install", "-y", ...packages]]) {
    const [command = "", ...args] = [...apt, ...action];
    run(command, args);
  }
}

function installTestPrograms() {
  const missing = [];
  if (!findChromium()) missing.push("chromium");
  if (!hasPostgres()) missing.push("postgresql");
  if (missing.length === 0) return;
  if (onPath("apt-get")) return installWithApt(missing);
  console.error(
    `The tests need ${missing.join(" and ")}. Install that, and put it on the PATH ` +
      "(CHROMIUM_PATH may name the browser; PostgreSQL is found through pg_config).",
  );
  process.exit(1);
}

if (!installed.isFresh()) {
  console.error("Installing packages. SQLite may have to compile, which takes about two minutes…");
  run("npm", ["ci", "--include=dev", "--loglevel=error"], { env: { JOBS: "max", ...process.env } });
  installed.renew();
}
if (!built.isFresh()) {
  console.error("Building…");
  run(process.execPath, ["scripts/build.js"]);
}
if (process.argv.includes("--tests")) installTestPrograms();
