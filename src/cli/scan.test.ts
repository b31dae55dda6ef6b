import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readText, toSvg } from "ninedots-sudoku/variants";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import seeds from "../../packages/sudoku/src/generator/fixtures/variant-seeds.json";
import { fixture } from "../../packages/sudoku/src/scan/testing/pictures.ts";
import { REFERENCE } from "../../packages/sudoku/src/testing/reference.ts";
import { ninedots } from "./testing/run-command.ts";

const folder = mkdtempSync(join(tmpdir(), "ninedots-scan-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const plain = () => sharp(fixture("plain"));

test("a small grid is read, and cages are named", async () => {
  const [small, killer] = ["6x6 easy", "killer easy"].map((name) => readText(seeds[name]));
  const picture = async (puzzle) =>
    file(
      `${puzzle.size}.png`,
      await sharp(Buffer.from(toSvg(puzzle)))
        .resize(420)
        .png()
        .toBuffer(),
    );
  expect(ninedots(["scan", await picture(small), await picture(killer)])).toEqual({
    status: 1,
    stdout: `${small.givens}\n${killer.givens}\n`,
    stderr: expect.stringContaining("9.png: it has cages, which were not read"),
  });
});

test("each picture gets one line, in order, and each refusal its cause", async () => {
  const jpeg = await plain().toColourspace("b-w").jpeg().toBuffer();
  const huge = Buffer.from(jpeg);
  // The frame header's height and width.
  huge.writeUInt32BE(0x2711_2711, huge.indexOf("ffc0", 0, "hex") + 5);
  const { status, stdout, stderr } = ninedots(
    [
      "scan",
      file("torn.jpg", jpeg.subarray(0, jpeg.length / 2)),
      file("grey.jpg", jpeg),
      file("huge.jpg", huge),
      file("named-wrongly.png", await plain().webp().toBuffer()),
      file("blank.png", await plain().linear(0, 255).toBuffer()),
      file("drawing.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"/>'),
      join(folder, "missing.png"),
      "-",
    ],
    readFileSync(fixture("played")),
  );
  const lines = ["error", REFERENCE, "error", REFERENCE, "error", "error", "error", REFERENCE, ""];
  expect([status, stdout]).toEqual([2, lines.join("\n")]);
  expect(stderr.trim().split("\n")).toEqual(
    [
      /torn.jpg: it is damaged/,
      /huge.jpg: it is larger than 100 megapixels/,
      /blank.png: no Sudoku grid/,
      /drawing.svg: .* no JPEG, PNG or WebP/,
      /missing.png: no such file/,
      /standard input: left out as the player's own: r1c3 r1c4 r2c5 r4c1 r6c6 r9c9/,
    ].map((message) => expect.stringMatching(message)),
  );
});

test("--json names the doubtful cells, and a reading with no solution makes the status 1", async () => {
  const input = await plain().extract({ left: 28, top: 28, width: 40, height: 40 }).toBuffer();
  const misprint = file(
    "misprint.png",
    await plain()
      .composite([{ input, left: 124, top: 28 }])
      .toBuffer(),
  );
  const { status, stdout } = ninedots(["scan", "--json", misprint]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      file: misprint,
      puzzle: `858${REFERENCE.slice(3)}`,
      solutions: 0,
      doubtful: [
        { row: 0, col: 0 },
        { row: 0, col: 2 },
      ],
    },
  ]);
});

test("a link is an argument too", () => {
  const zeros = REFERENCE.replaceAll(".", "0");
  const link = `https://example.org/play/?s=${zeros}&d=3`;
  expect(ninedots(["convert", "--to", "sdm", link]).stdout).toBe(`${zeros}\n`);
});
