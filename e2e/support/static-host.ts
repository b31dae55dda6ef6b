// A web server that only hands out files, as GitHub Pages does.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base } from "./test.ts";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function staticHost() {
  const folder = mkdtempSync(join(tmpdir(), "ninedots-static-"));
  const served = [];
  const missing = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const file = join(folder, path.replace(/\/$/, "/index.html"));
    try {
      const body = readFileSync(file);
      served.push({ path, gzipped: () => gzipSync(body).length });
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" });
      response.end(body);
    } catch {
      if (path !== "/favicon.ico") missing.push(path);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    folder,
    served,
    missing,
    write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    },
    addSite: (path, { command = "dist/cli.js", flags = [] } = {}) =>
      execFileSync(process.execPath, [command, "site", join(folder, path), ...flags]),
    close() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
async function hostFixture({}, use) {
  const host = await staticHost();
  await use(host);
  host.close();
}

/** `host` has the pages that a test opens, and `elsewhere` is another origin. */
export const test = base.extend({
  host: hostFixture,
  elsewhere: hostFixture,
  baseURL: ({ host }, use) => use(host.url),
});
