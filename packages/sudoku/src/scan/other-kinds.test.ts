import sharp from "sharp";
import { expect, test } from "vitest";
import seeds from "../generator/fixtures/variant-seeds.json";
import { REFERENCE } from "../testing/reference.ts";
import { readText, solve, toSvg } from "../variants/index.ts";
import { readGrid, straighten } from "./index.ts";
import { fixture, pixelsOf } from "./testing/pictures.ts";

const puzzleOf = (kind) => readText(seeds[`${kind} easy`]);
const printed = (puzzle) =>
  sharp(Buffer.from(toSvg(puzzle)))
    .flatten({ background: "#fff" })
    .resize(420)
    .png();

test.each(["4x4", "6x6"])(
  "a %s is read at a slant, straightened, and between its corners",
  async (kind) => {
    const puzzle = puzzleOf(kind);
    const pixels = await pixelsOf(printed(puzzle).rotate(100, { background: "#875" }));
    const scan = readGrid(pixels);
    expect(scan).toMatchObject({ puzzle: puzzle.givens, solutions: 1, unread: [] });
    expect(readGrid(pixels, { corners: scan.corners }).puzzle).toBe(puzzle.givens);
    expect(readGrid(straighten(pixels, scan.crossings, 300)).puzzle).toBe(puzzle.givens);
  },
);

test.each([
  ["a killer", puzzleOf("killer"), "cages"],
  ["a killer with no givens", { ...puzzleOf("killer"), givens: ".".repeat(81) }, "cages"],
  ["a jigsaw", puzzleOf("jigsaw"), "regions"],
  [
    "a 6 × 6 with upright boxes",
    { ...puzzleOf("6x6"), regions: "aabbcc".repeat(3) + "ddeeff".repeat(3) },
    "regions",
  ],
])("%s gives its digits, and says what was not read", async (_, puzzle, unread) => {
  expect(readGrid(await pixelsOf(printed(puzzle)))).toMatchObject({
    puzzle: puzzle.givens,
    unread: [unread],
  });
});

test("a killer's cages are named when its player's digits would make a sound classic puzzle", async () => {
  const puzzle = puzzleOf("killer");
  const digits = [...solve(puzzle)].map((digit, cell) => (cell % 4 ? digit : ".")).join("");
  const scan = readGrid(await pixelsOf(printed({ puzzle, digits })));
  expect(scan.unread).toEqual(["cages"]);
});

test("a sound classic puzzle has no regions, whatever its lines look like", async () => {
  const { regions } = puzzleOf("jigsaw");
  const scan = readGrid(await pixelsOf(printed({ size: 9, givens: REFERENCE, regions })));
  expect(scan).toMatchObject({ puzzle: REFERENCE, unread: [] });
});

test.each([4, 6])("a corner of a 9 × 9 that is %i cells wide is no grid", async (size) => {
  const side = 24 + 48 * size + 20;
  const pixels = await pixelsOf(
    sharp(fixture("plain")).extract({ left: 0, top: 0, width: side, height: side }),
  );
  expect(() => readGrid(pixels)).toThrow(expect.objectContaining({ code: "no-grid" }));
});
