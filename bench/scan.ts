// Usage: npm run conformance:scan -- [--photos DIR [--spoil]] [--screenshots COUNT [--traps | --kinds]] [--prints COUNT] [--seed FIRST]
// How many pictures are read without an error. DIR holds photos, and "name cells" lines in expected.txt.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readGrid, ScanError } from "ninedots-sudoku/scan";
import { generate, toSvg } from "ninedots-sudoku/variants";
import sharp from "sharp";
import { decode } from "../src/cli/scan/decode.ts";
import { drawScreenshot, FONTS, type Kind, KINDS, type Trap, TRAPS } from "./scan/screenshot.ts";
import { spoiled, SPOILS } from "./scan/spoil.ts";
import { median } from "./solver/median.ts";

interface Sample {
  name: string;
  puzzle: string;
  /** The player's digits, where they are known. */
  own?: string;
  /** What is drawn besides. Such a picture counts as right if the reader says just that. */
  unread?: string;
  file: Buffer;
}

const { values: options } = parseArgs({
  options: {
    photos: { type: "string" },
    spoil: { type: "boolean" },
    screenshots: { type: "string" },
    kinds: { type: "boolean" },
    prints: { type: "string" },
    traps: { type: "boolean" },
    seed: { type: "string", default: "1" },
  },
});

async function* photosIn(folder: string): AsyncGenerator<Sample> {
  for (const line of readFileSync(join(folder, "expected.txt"), "utf8").trim().split("\n")) {
    const [name = "", puzzle = ""] = line.split(" ");
    yield { name, puzzle, file: readFileSync(join(folder, name)) };
  }
}

/** Every sixteenth photo, at 12 megapixels. */
async function* enlarged(samples: AsyncIterable<Sample>): AsyncGenerator<Sample> {
  let count = 0;
  for await (const sample of samples) {
    if (count++ % 16 !== 0) continue;
    const { width, height } = await sharp(sample.file).metadata();
    const large = sharp(sample.file).resize(Math.ceil(Math.sqrt((12e6 * width) / height)));
    yield { ...sample, file: await large.jpeg({ quality: 95 }).toBuffer() };
  }
}

/** Each photo spoiled in one way. The ways take turns, from the `first`. */
async function* spoiledInTurn(
  samples: AsyncIterable<Sample>,
  first: number,
): AsyncGenerator<Sample> {
  const ways = Object.entries(SPOILS);
  let turn = first;
  for await (const { name, file, ...sample } of samples) {
    const [way, spoil] = ways[turn++ % ways.length]!;
    yield { name: `${name}, ${way}`, ...sample, file: await spoiled(file, spoil) };
  }
}

async function* screenshots(
  count: number,
  first: number,
  trap?: Trap,
  kind?: Kind,
): AsyncGenerator<Sample> {
  const installed = execFileSync("fc-list", [":", "family"], { encoding: "utf8" }).split(/[\n,]/);
  const missing = Object.entries(FONTS).filter(([family]) => !installed.includes(family));
  if (missing.length > 0) throw new Error(`Install ${missing.map(([, name]) => name).join(" ")}`);
  for (let seed = first; seed < first + count; seed++) {
    yield {
      name: `screenshot ${seed}`,
      unread: kind && KINDS[kind],
      ...(await drawScreenshot(seed, trap, kind)),
    };
  }
}

/** As Ninedots prints them. */
async function* prints(count: number, first: number, kind: Kind): AsyncGenerator<Sample> {
  for (let seed = first; seed < first + count; seed++) {
    const { puzzle } = generate({ kind, level: seed % 3 ? "easy" : "medium", seed });
    const page = sharp(Buffer.from(toSvg(puzzle))).flatten({ background: "#fff" });
    const file = await page.resize(900).linear(0.7, 30).blur(0.8).png().toBuffer();
    yield { name: `print ${seed}`, puzzle: puzzle.givens, unread: KINDS[kind], file };
  }
}

async function scanOf(file: Buffer) {
  try {
    return readGrid(await decode(file));
  } catch (error) {
    if (error instanceof ScanError) return undefined;
    throw error;
  }
}

/** Fails if fewer than `least` of the samples are right, or 1% are wrong with no cell marked. */
async function measure(title: string, samples: AsyncIterable<Sample>, least: number) {
  const times: number[] = [];
  let [right, unmarked, marked] = [0, 0, 0];
  for await (const { name, puzzle, own, unread = "", file } of samples) {
    const start = process.cpuUsage();
    const scan = await scanOf(file);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    marked += scan?.doubtful.length ?? 0;
    if (!scan) console.error(`${name}: refused`);
    else if (scan.unread.join() !== unread)
      console.error(`${name}: unread "${scan.unread.join()}", not "${unread}"`);
    else if (unread || (scan.puzzle === puzzle && scan.own === (own ?? scan.own))) right++;
    else {
      const wrong = [...puzzle].flatMap((cell, at) =>
        cell === scan.puzzle[at] && (!own || own[at] === scan.own[at]) ? [] : at,
      );
      console.error(
        `${name}: wrong in ${wrong.join(" ")}; marked ${scan.doubtful.join(" ") || "nothing"}`,
      );
      if (scan.doubtful.length === 0) unmarked++;
    }
  }
  const count = times.length;
  console.log(
    `${title}: ${right} of ${count} right, ${unmarked} wrong with no cell marked, ${(marked / count).toFixed(2)} cells marked a picture.`,
    `CPU: median ${median(times).toFixed(0)} ms, most ${Math.max(...times).toFixed(0)} ms.`,
  );
  if (right < least * count || unmarked >= 0.01 * count) process.exitCode = 1;
}

if (!options.photos && !options.screenshots && !options.prints) {
  console.error(
    "Usage: npm run conformance:scan -- [--photos DIR [--spoil]] [--screenshots COUNT [--traps | --kinds]] [--prints COUNT] [--seed FIRST]",
  );
  process.exit(2);
}
if (options.photos && options.spoil) {
  await measure(
    "Spoiled photos",
    spoiledInTurn(photosIn(options.photos), Number(options.seed)),
    0.9,
  );
} else if (options.photos) {
  await measure("Photos", photosIn(options.photos), 0.97);
  await measure("Photos at 12 megapixels", enlarged(photosIn(options.photos)), 0.9);
}
for (const kind of Object.keys(KINDS) as Kind[]) {
  const first = Number(options.seed);
  if (options.kinds)
    await measure(
      `Screenshots, ${kind}`,
      screenshots(Number(options.screenshots), first, undefined, kind),
      0.85,
    );
  if (options.prints)
    await measure(
      `Spoiled prints, ${kind}`,
      spoiledInTurn(prints(Number(options.prints), first, kind), first),
      0.85,
    );
}
if (options.screenshots && !options.kinds) {
  for (const trap of options.traps ? TRAPS : [undefined]) {
    const drawn = screenshots(Number(options.screenshots), Number(options.seed), trap);
    await measure(`Screenshots${trap ? ` with ${trap}` : ""}`, drawn, trap ? 0.85 : 0.98);
  }
}
