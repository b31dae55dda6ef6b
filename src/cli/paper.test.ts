import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { canonical, generate, rate, toSvg } from "ninedots-sudoku";
import { disguise } from "ninedots-sudoku/game";
import { afterAll, expect, test } from "vitest";
import { ninedots } from "./testing/run-command.ts";

const folder = mkdtempSync(join(tmpdir(), "ninedots-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const linesOf = ({ stdout }) => stdout.trim().split("\n");
const [hard, easy] = ["hard", "easy"].map((level) => generate({ level, seed: 1 }).puzzle);
const both = `${hard}\n${easy}\n`;

test("a book has the paper's size, its sections from the easiest, and only embedded fonts", () => {
  const flags = [
    "--book",
    "--paper",
    "6x9",
    "--gutter",
    "6mm",
    "--no-footer",
    "--title",
    "Ѓаволски mīklas",
  ];
  expect(ninedots(["print", "-o", at("book.pdf"), ...flags], both)).toMatchObject({
    status: 0,
    stderr: "",
  });
  const pdf = readFileSync(at("book.pdf"), "latin1");
  expect(pdf.match(/\/MediaBox \[0 0 432 648\]/g)).toHaveLength(8);
  expect(pdf.match(/(?<=\/Title \()\w+/g)).toEqual(["Contents", "Easy", "Hard"]);
  expect([pdf.match(/\/Subtype \/Type[01]\b/g).length, pdf.match(/\/FontFile2/g).length]).toEqual([
    2, 2,
  ]);
});

test("--font serves the title", () => {
  const font = "node_modules/@expo-google-fonts/nunito/900Black/Nunito_900Black.ttf";
  expect(
    ninedots(["print", easy, "-o", at("font.pdf"), "--font", font, "--language", "mk"]).status,
  ).toBe(0);
  expect(readFileSync(at("font.pdf"), "latin1")).toContain("+Nunito-Black");
});

test("pictures go to standard output, a file or a folder, and a PNG can be read back", () => {
  expect(ninedots(["convert", easy, "--to", "svg", "--title", "A&B"]).stdout).toBe(
    toSvg(easy, { title: "A&B" }),
  );
  expect(ninedots(["convert", "--to", "svg", "-o", at("svgs")], both).status).toBe(0);
  expect(readdirSync(at("svgs"))).toEqual(["puzzle-001.svg", "puzzle-002.svg"]);
  expect(ninedots(["convert", hard, "-o", at("one.png")]).status).toBe(0);
  expect(linesOf(ninedots(["scan", at("one.png")]))).toEqual([hard]);
});

test("a picture has its puzzle's title and the rules of its clues", () => {
  const clues = [{ rule: "black-dot", cells: [0, 1] }];
  const puzzle = JSON.stringify({ size: 4, givens: "..34341221434321", clues, title: "Twice" });
  const words = ninedots(["convert", "--to", "svg"], puzzle).stdout.replace(/(<[^>]*>\s*)+/g, " ");
  expect(words).toMatch(/Twice.*one is twice the other. Not every dot is shown./);
});

test("--exclude keeps out an earlier volume in disguise, on any number of threads", () => {
  const order = ["generate", "--technique", "X-Wing", "--seed", "s", "--count"];
  const six = ninedots([...order, "6", "--json"])
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(six.map(({ puzzle }) => rate(puzzle).technique)).toEqual(Array(6).fill("x-wing"));
  writeFileSync(
    at("first.sdm"),
    [0, 2].map((index) => `${disguise(six[index], 1).puzzle}\n`).join(""),
  );
  const next = linesOf(ninedots([...order, "4", "--exclude", at("first.sdm"), "--threads", "2"]));
  expect(next).toEqual([1, 3, 4, 5].map((index) => six[index].puzzle));
  expect(new Set(next.map(canonical)).size).toBe(4);
});

test("--exclude says when the puzzles run out, and keeps those that it found", () => {
  writeFileSync(at("none.txt"), "");
  const result = ninedots([
    "generate",
    "--kind",
    "4x4",
    "--level",
    "hard",
    "--count",
    "999",
    "--exclude",
    at("none.txt"),
  ]);
  expect([result.status, result.stderr]).toEqual([
    2,
    expect.stringContaining(`only ${linesOf(result).length} of 999`),
  ]);
});

test.each(["tmp.Ab12Cd", "out.pdf.tmp"])("print writes a PDF to %s", (name) => {
  expect(ninedots(["print", "-o", at(name)], easy).status).toBe(0);
  expect(readFileSync(at(name), "latin1")).toMatch(/^%PDF/);
});

test.each([
  [["print", "-o", at("t.svg")], "not a PDF's name"],
  [["print", "-o", at("t.pdf"), "--paper", "6x"], "such as 6x9"],
  [["print", "-o", at("t.pdf"), "--gutter", "9in"], "gutter leaves too little"],
  [["print", "-o", at("t.pdf"), "--font", "package.json"], "not a TrueType or OpenType font"],
  [["print", "-o", at("t.pdf"), "--book", "--subtitle", "数独"], "--font FILE"],
  [["convert", "--to", "svg", "-o", at("t.svg")], "name a folder for these 2"],
  [["convert", "--to", "png", "-o", at("t.svg")], "not a name for a png file"],
  [["convert", "--to", "csv", "-o", at("t.svg")], "--output is for pictures"],
  [["generate", "--rating", "3.4-3"], "as in 3.0-3.4"],
  [["generate", "--rating", "3.1"], "nearest is 3.0 or 3.2"],
  [["generate", "--exclude", at("missing.sdm")], "no such file"],
])("refusal %# is one line that names its cause, and writes nothing", (args, cause) => {
  const { status, stdout, stderr } = ninedots(args, args[0] === "generate" ? undefined : both);
  expect([status, stdout, existsSync(at("t.svg")), existsSync(at("t.pdf"))]).toEqual([
    2,
    "",
    false,
    false,
  ]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
});
