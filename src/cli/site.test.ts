import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ninedots } from "./testing/run-command.ts";

const folder = mkdtempSync(join(tmpdir(), "ninedots-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (path) => join(folder, path);

test("writing a site again replaces its own files, and no others", () => {
  expect(ninedots(["site", at("a")])).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(at("a/index.html"), "utf8")).not.toMatch(/(src|href)="\//);
  for (const path of ["a/assets/old.js", "a/CNAME", "outside"]) writeFileSync(at(path), "x");
  appendFileSync(at("a/.ninedots-site"), "\r\nassets/old.js\r\n../outside\r\n");

  expect(ninedots(["site", at("a"), "--base", "club/games"]).status).toBe(0);
  expect(readFileSync(at("a/index.html"), "utf8")).toContain('src="/club/games/assets/');
  const paths = ["a/assets/old.js", "a/CNAME", "outside", "a/ninedots-sudoku.js"];
  expect(paths.map(at).map(existsSync)).toEqual([false, true, true, true]);
});

test("someone's own page is not overwritten, and nothing is written beside it", () => {
  mkdirSync(at("b"));
  writeFileSync(at("b/index.html"), "Our school");
  const { status, stderr } = ninedots(["site", at("b")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("index.html is not from a")]);
  expect(readdirSync(at("b"))).toEqual(["index.html"]);
});

test.each(["https://example.org/games/", '/"><script>', "/../up/"])(
  "--base %s is refused",
  (base) => {
    expect(ninedots(["site", at("c"), "--base", base]).stderr).toContain("a path such as /games/");
    expect(existsSync(at("c"))).toBe(false);
  },
);
