import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { REFERENCE, REFERENCE_SOLUTION } from "../testing/reference.ts";
import { readGrid, straighten } from "./index.ts";
import { fixture, OWN_CELLS, pixelsOf, warped } from "./testing/pictures.ts";

const plain = () => sharp(fixture("plain"));
const read = async (picture, options) => readGrid(await pixelsOf(await picture), options);
const page = (width, height, ...layers) =>
  sharp({ create: { width, height, channels: 3, background: "#fff" } })
    .composite(layers)
    .png();
const patch = (cell, input) => ({
  input,
  left: 28 + 48 * (cell % 9),
  top: 28 + 48 * Math.floor(cell / 9),
});
const cutOut = (cell) =>
  plain()
    .extract({ ...patch(cell), width: 40, height: 40 })
    .toBuffer();
const drawn = (shapes) => ({ input: Buffer.from(`<svg width="480" height="480">${shapes}</svg>`) });
const thinRules = [72, 120, 216, 264, 360, 408].map((at) => `M${at} 24v432M24 ${at}h432`).join("");
const BOX_RULES =
  '<path d="M24 24h432v432h-432zM168 24v432M312 24v432M24 168h432M24 312h432" fill="none" stroke="#000" stroke-width="3"/>';
const refusal = (code) => expect.objectContaining({ name: "ScanError", code });

test.each(
  Object.entries({
    "a quarter turn": () => plain().rotate(90),
    "a half turn": () => plain().rotate(180),
    "a slant": () => plain().rotate(-65, { background: "#875" }),
    "light on dark": () => plain().negate({ alpha: false }),
    "blur and a poor JPEG": () => plain().blur(2).linear(0.4, 100).jpeg({ quality: 40 }),
    "a thumbnail": () => plain().resize(200),
    "no margin": () => plain().extract({ left: 24, top: 24, width: 432, height: 432 }),
    "a transparent page": async () =>
      sharp({ create: { width: 480, height: 480, channels: 3, background: "#000" } })
        .joinChannel(await plain().negate().extractChannel(0).png().toBuffer())
        .png(),
    "perspective, a bent page and a shadow": async () =>
      warped(
        await pixelsOf(plain()),
        800,
        (x, y) => [
          0.5 + ((x - 0.5) * 1.7) / (1 + 0.5 * y),
          (y * 1.8) / (1 + 0.5 * y) - 0.1 + 0.035 * Math.sin(6 * x),
        ],
        (x, y) => 0.7 + 0.25 * Math.tanh(20 * (x - y)),
      ),
    "the hard edge of a shadow": () =>
      plain().composite([drawn('<path d="M0 0H400L90 480H0" opacity="0.7"/>')]),
    "no lines within the boxes": () =>
      plain().composite([
        drawn(`<path d="${thinRules}" stroke="#fff" stroke-width="6"/>${BOX_RULES}`),
      ]),
    "boxes that stand apart": async () => {
      const box = async (index) => {
        const [column, row] = [index % 3, Math.floor(index / 3)];
        const place = { left: 23 + 144 * column, top: 23 + 144 * row, width: 146, height: 146 };
        const input = await plain().extract(place).toBuffer();
        return { input, left: 20 + 160 * column, top: 20 + 160 * row };
      };
      return page(506, 506, ...(await Promise.all([0, 1, 2, 3, 4, 5, 6, 7, 8].map(box))));
    },
    "part of another grid, and a small one": async () =>
      page(
        760,
        720,
        { input: await plain().toBuffer(), left: 0, top: 0 },
        {
          input: await plain().extract({ left: 20, top: 0, width: 280, height: 480 }).toBuffer(),
          left: 470,
          top: 0,
        },
        { input: await sharp(fixture("written")).resize(230).toBuffer(), left: 20, top: 480 },
      ),
  }),
)("reads through %s", async (_, picture) => {
  expect(await read(picture())).toMatchObject({
    puzzle: REFERENCE,
    own: ".".repeat(81),
    solutions: 1,
    unread: [],
  });
});

test("corners begin at the puzzle's top left, and straightening turns it upright", async () => {
  const pixels = await pixelsOf(plain().rotate(90));
  const { corners, crossings, doubtful } = readGrid(pixels);
  const near = (x, y) => ({ x: expect.closeTo(x, -0.7), y: expect.closeTo(y, -0.7) });
  expect(corners).toEqual([near(456, 24), near(456, 456), near(24, 456), near(24, 24)]);
  expect(doubtful).toEqual([]);
  const [topLeft] = readGrid(straighten(pixels, crossings, 360)).corners;
  expect(topLeft).toEqual(near(0, 0));
});

const cellsThat = (test) => [...REFERENCE].flatMap((given, cell) => (test(given) ? cell : []));
const printed = async (digit) => sharp(await cutOut(REFERENCE.indexOf(digit))).removeAlpha();
const withCells = async (cells, draw, ...more) => {
  const drawn = cells.map(async (cell) =>
    patch(cell, await draw(await printed(REFERENCE_SOLUTION[cell]), cell)),
  );
  return plain().composite([...(await Promise.all(drawn)), ...more]);
};
const SOME_BLANKS = cellsThat((given) => given === ".").filter((_, index) => index % 4 === 0);

test.each(
  Object.entries({
    "print on the back of the page": (digit) => digit.flop().linear(0.25, 191).toBuffer(),
    "a large note in the middle": (digit) =>
      digit
        .resize(26)
        .extend({ top: 7, bottom: 7, left: 7, right: 7, background: "#fff" })
        .toBuffer(),
    "a larger note at the top": async (digit) =>
      sharp(await digit.resize(29).toBuffer())
        .extract({ left: 0, top: 3, width: 29, height: 26 })
        .toBuffer(),
  }),
)("%s is no digit", async (_, draw) => {
  expect(await read(withCells(SOME_BLANKS, draw))).toMatchObject({
    puzzle: REFERENCE,
    own: ".".repeat(81),
    doubtful: [],
  });
});

describe("the player's digits", () => {
  const own = [...REFERENCE_SOLUTION]
    .map((digit, cell) => (OWN_CELLS.includes(cell) ? digit : "."))
    .join("");

  test("in a second colour are kept apart, and pencil marks are no digits", async () => {
    expect(await read(sharp(fixture("played")))).toMatchObject({ puzzle: REFERENCE, own });
  });

  test("as pale as show-through, but the right way round, are kept apart", async () => {
    const picture = withCells(OWN_CELLS, (digit) => digit.linear(0.3, 178).toBuffer());
    expect(await read(picture)).toMatchObject({ puzzle: REFERENCE, own });
  });

  test("in a thinner type are kept apart", async () => {
    const thinned = async (digit) =>
      sharp(await digit.resize(160).blur(2.5).toBuffer())
        .threshold(70)
        .toBuffer()
        .then((thin) => sharp(thin).resize(40).toBuffer());
    expect(await read(withCells(OWN_CELLS, thinned))).toMatchObject({ puzzle: REFERENCE, own });
  });

  test.each([
    ["beside shaded givens are kept apart", (given) => given !== ".", own],
    ["in shaded boxes are not told by that", (_, box) => box % 2 === 0, ".".repeat(81)],
  ])("%s", async (_, isShaded, expected) => {
    const shades = [...REFERENCE].map((given, cell) => {
      const [x, y] = [cell % 9, Math.floor(cell / 9)];
      if (!isShaded(given, Math.floor(x / 3) + Math.floor(y / 3))) return "";
      return `<rect x="${24 + 48 * x}" y="${24 + 48 * y}" width="48" height="48" opacity="0.12"/>`;
    });
    const picture = withCells(OWN_CELLS, (digit) => digit.toBuffer(), drawn(shades.join("")));
    expect((await read(picture)).own).toBe(expected);
  });

  test("in handwriting are kept apart or marked", async () => {
    const { own, doubtful } = await read(sharp(fixture("written")));
    expect(OWN_CELLS.filter((cell) => own[cell] === "." && !doubtful.includes(cell))).toEqual([]);
  });

  test("stay, marked, if the puzzle needs them", async () => {
    const cells = [0, 1, 5, 6];
    const blue = async (cell) =>
      patch(
        cell,
        await sharp(await cutOut(cell))
          .linear([1, 0.7, 0], [0, 76, 255])
          .toBuffer(),
      );
    const picture = plain().composite(await Promise.all(cells.map(blue)));
    expect(await read(picture)).toMatchObject({ puzzle: REFERENCE, doubtful: cells });
  });
});

test("a misprint is read as it stands, and marked", async () => {
  const scan = await read(plain().composite([patch(2, await cutOut(0))]));
  expect(scan).toMatchObject({
    puzzle: `858${REFERENCE.slice(3)}`,
    solutions: 0,
    doubtful: [0, 2],
  });
});

test("cells beyond the picture's edge are marked", async () => {
  const { doubtful } = await read(plain().extract({ left: 0, top: 0, width: 480, height: 425 }));
  expect(doubtful).toEqual(expect.arrayContaining([72, 73, 74, 75, 76, 77, 78, 79, 80]));
});

test("a missing given is not made up", async () => {
  const scan = await read(plain().composite([patch(0, await cutOut(2))]));
  expect(scan).toMatchObject({ puzzle: `.${REFERENCE.slice(1)}`, solutions: 2 });
});

test("corners that are roughly placed will do, in either direction", async () => {
  const corners = [
    { x: 448, y: 30 },
    { x: 15, y: 20 },
    { x: 31, y: 462 },
    { x: 460, y: 449 },
  ];
  expect((await read(plain(), { corners })).puzzle).toBe(REFERENCE);
  const crossed = [corners[1], corners[0], corners[2], corners[3]];
  await expect(read(plain(), { corners: crossed })).rejects.toEqual(refusal("bad-corners"));
  await expect(read(page(480, 480), { corners })).rejects.toEqual(refusal("no-digits"));
});

test.each(
  Object.entries({
    "an empty page": () => page(300, 200),
    "one pixel": () => page(1, 1),
    noise: async () =>
      warped(
        await pixelsOf(page(9, 9)),
        300,
        () => [0, 0],
        (x, y) => Math.abs(Math.sin(9e4 * x * (y + 1))),
      ),
    "half a grid": () => plain().extract({ left: 0, top: 0, width: 480, height: 270 }),
    "a grid cut off by the picture's edge": () =>
      plain().extract({ left: 0, top: 0, width: 480, height: 350 }),
    "squared paper": async () =>
      warped(await pixelsOf(plain()), 500, (x, y) =>
        [x, y].map((at, axis) => (axis ? 0.15 : 0.35) + (at % 0.1)),
      ),
  }),
)("%s has no grid", async (_, picture) => {
  await expect(read(picture())).rejects.toEqual(refusal("no-grid"));
});

test("too many pixels, or too few bytes, are refused", () => {
  expect(() => readGrid({ width: 10_001, height: 10_000, data: [] })).toThrow(refusal("too-large"));
  expect(() => readGrid({ width: 100, height: 100, data: new Uint8Array(30_000) })).toThrow(
    RangeError,
  );
});
