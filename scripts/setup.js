// Installs and builds whatever is missing or stale. With --tests, --slow-tests or --download-tests,
// also the programs that those tests run.
import { existsSync } from "node:fs";
import { findChromium, findFirefox, findMiniBrowser, hasPostgres, onPath } from "./lib/programs.js";
import { npmCommand, run } from "./lib/run.js";
import { built, installed } from "./lib/stamps.js";

const PROXIES = ["nginx", "caddy", "pgbouncer"];

/** @param {string[]} packages */
function installWithApt(packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  const apt = [
    ...asRoot,
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "SYSTEMD_OFFLINE=1",
    "apt-get",
    "-qq",
  ];
  console.error(`Installing what the tests need: ${packages.join(", ")}…`);
  for (const action of [["update"], ["install", "-y", ...packages]]) {
    const [command = "", ...args] = [...apt, ...action];
    run(command, args);
  }
  // Debian would run each as a service, open to the network. The tests start their own.
  const started = packages.filter((name) => [...PROXIES, "avahi-daemon"].includes(name));
  if (started.length > 0 && existsSync("/run/systemd/system")) {
    const [command = "", ...args] = [...asRoot, "systemctl", "disable", "--now", ...started];
    run(command, args);
  }
}

function missingForSlowTests() {
  const missing = PROXIES.filter((name) => !onPath(name) && !existsSync(`/usr/sbin/${name}`));
  if (!findFirefox()) missing.push("firefox-esr");
  if (!onPath("WebKitWebDriver") || !findMiniBrowser()) missing.push("webkit2gtk-driver");
  if (!onPath("ip") && !existsSync("/usr/sbin/ip")) missing.push("iproute2");
  if (!existsSync("/usr/sbin/avahi-daemon")) missing.push("avahi-daemon");
  if (!existsSync("/usr/share/doc/libnss-mdns")) missing.push("libnss-mdns");
  if (!onPath("gjs")) missing.push("gjs");
  if (!existsSync("/usr/share/doc/gir1.2-webkit2-4.1")) missing.push("gir1.2-webkit2-4.1");
  if (!onPath("pdftoppm")) missing.push("poppler-utils");
  if (!onPath("Xvfb")) missing.push("xvfb");
  return missing;
}

/** @param {string[]} missing */
function installTestPrograms(missing) {
  if (!findChromium()) missing.push("chromium");
  if (!hasPostgres()) missing.push("postgresql");
  if (missing.length === 0) return;
  const quicker = missing.includes("chromium") ? ["chromium-headless-shell"] : [];
  if (onPath("apt-get")) return installWithApt([...missing, ...quicker]);
  console.error(
    `The tests need ${missing.join(" and ")}. Install that, and put it on the PATH ` +
      "(CHROMIUM_PATH and FIREFOX_PATH may name the browsers; PostgreSQL is found through pg_config).",
  );
  process.exit(1);
}

/** For the minimal Debian that the downloads are tried in. Elsewhere they are tried as they are. */
function installDebianTools() {
  const packages = {
    debootstrap: "/usr/sbin/debootstrap",
    "dpkg-dev": "/usr/bin/dpkg-shlibdeps",
    lintian: "/usr/bin/lintian",
    procps: "/usr/bin/pgrep",
    "systemd-container": "/usr/bin/systemd-nspawn",
  };
  const missing = Object.entries(packages).filter(([, program]) => !existsSync(program));
  if (missing.length > 0 && onPath("apt-get")) installWithApt(missing.map(([name]) => name));
}

if (!installed.isFresh()) {
  console.error("Installing packages. SQLite may have to compile, which takes about two minutes…");
  run(...npmCommand(["ci", "--include=dev", "--loglevel=error"]), {
    env: { JOBS: "max", ...process.env },
  });
  installed.renew();
}
if (!built.isFresh()) {
  console.error("Building…");
  run(process.execPath, ["scripts/build.js"]);
}
if (process.argv.includes("--tests")) installTestPrograms([]);
if (process.argv.includes("--slow-tests")) installTestPrograms(missingForSlowTests());
if (process.argv.includes("--download-tests")) installDebianTools();
