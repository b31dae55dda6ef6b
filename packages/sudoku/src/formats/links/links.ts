// Finds the links and codes in a line of text, and reads the puzzles in them.
import { readPuzzleLink } from "../../game/link.ts";
import { looksSame, startOf } from "../../game/position.ts";
import { givensOf, lineOf } from "../../geometry/digits.ts";
import { isCellText, withDots, type Source } from "../parts/cells.ts";
import type { Entry, Reading } from "../parts/entry.ts";
import { withOneMarkAsBlank } from "../layouts/marks.ts";
import { longRuns } from "../parts/one-line.ts";
import { continues, readingOf } from "../parts/progress.ts";
import { ISS_START, readIss } from "../setters/iss.ts";
import { addressIn, codesIn, wordsIn, type Address } from "./address.ts";
import { expandShort, readCode, readCompact, withRules } from "./codes.ts";
import { attempt, damaged, onlyAnId, otherRule } from "../parts/fault.ts";
import { readPackedLink } from "./packed-link.ts";

/** SudokuWiki has a page for each kind, and all take the same parameter. */
const WIKI_PAGES = {
  jigsaw: "jigsaw",
  killer: "killer cages",
  colour: "colours",
};

const RULE_PARAMETER = /region|jigsaw|cage|killer|diagonal|thermo|knight|constraint/i;

/** Where the compressed data of a setter's program begins. */
const PACKED = /(load=|puzzle=|fpuz(zles)?|scl|ctc|^)N\w{3}|SCv\d+_32_/;

/** How a whole puzzle begins, as cells or packed. A short link's id does not. */
const CUT_SHORT = /^([\d.]{28}|(fpuz(zles)?|scl|ctc)?N4I)/;

const isFull = (cells: string) => /^[1-9]+$/.test(cells);

/** 81 cells, perhaps with the end of a sentence after them. */
function cellsIn(value: string): string | undefined {
  const cells = value.slice(0, 81);
  const whole =
    cells.length === 81 && isCellText(cells) && /^[.,;:!?]?[,;!?]*$/.test(value.slice(81));
  return whole && /\d|\./.test(cells) ? withDots(cells) : undefined;
}

/** Ninedots' own link, read just as the app reads it when it is opened. */
function readOwnLink({ path, parameters: given }: Address): Reading | undefined {
  // A static site has its pages in the fragment.
  const pages = [path, ...given.map(([, value]) => value)];
  if (!pages.some((page) => page.endsWith("/sudoku/open"))) return undefined;
  const packed = new Map(given).get("packed");
  const parameters = packed === undefined ? given : [...readPackedLink(packed)];
  const named = new Map(
    parameters.map(([name, value]) => [name, value.replace(/(\w)[.,;:!?]+$/, "$1")]),
  );
  if (packed === undefined && !named.has("puzzle")) return undefined;
  const read = (from: typeof named) => readPuzzleLink((name) => from.get(name));
  const { puzzle, board } = read(new Map(parameters)) ?? read(named) ?? {};
  if (!puzzle || !board) throw damaged();
  if (looksSame(board, startOf(puzzle))) return { puzzle };
  const { centre, corner, colours, markup, automatic } = board;
  const digits = lineOf(board.digits);
  return { puzzle, progress: { digits, centre, corner, colours, markup, automatic } };
}

/** Any site's link that has its cells in plain sight. */
function readPlainLink({ path, parameters }: Address): Reading[] {
  const mayBeCells = parameters.filter(([name]) => !/colou?r|note|mask|fixed/i.test(name));
  const values = [...path.split("/"), ...mayBeCells.map(([, value]) => value)].flatMap((value) =>
    value.length > 90 ? value.split(/[,;:=/]/) : value,
  );
  const grids = values.flatMap((value) => cellsIn(value) ?? []).slice(0, 100);
  const blanks = (grid: string) => grid.replace(/\d/g, "").length;
  const begun = grids.filter((grid) => blanks(grid) < 81);
  const puzzle = [...begun].sort((a, b) => blanks(b) - blanks(a))[0] ?? grids[0];
  if (!puzzle) return [];
  const rule = parameters.find(
    ([name, value]) => RULE_PARAMETER.test(name) && !/^(0|false)?$/.test(value),
  );
  if (rule) throw otherRule(rule[0]);
  const later = begun.filter((grid) => grid !== puzzle && blanks(grid) > 0);
  if (later.every((grid) => continues(grid, puzzle)))
    return [readingOf(puzzle, { digits: later[0] })];
  return begun.filter(blanks).map((grid) => ({ puzzle: grid }));
}

function readLink(address: Address): Reading[] {
  const { host, path, parameters } = address;
  if (!/sudokuwiki|scanraid/.test(host) || parameters.length === 0) return readAnyLink(address);
  const page = Object.entries(WIKI_PAGES).find(([name]) => path.toLowerCase().includes(name));
  if (page) throw otherRule(page[1]);
  const letter = /sudokux/i.test(path) ? "x" : /windoku/i.test(path) && "w";
  return readAnyLink(address).map((reading) =>
    letter ? { ...reading, puzzle: withRules(givensOf(reading.puzzle), letter) } : reading,
  );
}

function readAnyLink(address: Address): Reading[] {
  const { host, parameters } = address;
  const codes = codesIn(address);
  const query = parameters.find(([name, value]) => name === "q" && ISS_START.test(value));
  if (query) return [readIss(query[1])];
  const own = readOwnLink(address);
  if (own) return [own];
  const plain = readPlainLink(address);
  if (!plain.every(({ puzzle }) => isFull(puzzle))) return plain;
  for (const code of codes) {
    const reading = readCode(code);
    if (reading) return [reading];
  }
  if (plain.length > 0) return plain;
  const compact =
    /sudokupad|crackingthecryptic/.test(host) && codes.find((code) => /^scf\w{14}/.test(code));
  if (compact) return [readCompact(compact.slice(3))];
  const named = new Map(parameters);
  const short = host.includes("sudokuexchange") && named.get("s");
  if (short) {
    const { cells, rest } = expandShort(short);
    if (/^\w/.test(rest)) throw damaged();
    return [{ puzzle: cells }];
  }
  const meant = named.has("load") || codes.some((code) => CUT_SHORT.test(code));
  throw meant ? damaged() : onlyAnId();
}

function readWord(word: string, inSentence: boolean): Reading[] {
  const address = addressIn(word);
  if (address) return readLink(address);
  // A dot after dots could be an 82nd cell as well as a full stop.
  const ended = inSentence && word.length > 81 && !/\..*\.$/.test(word.slice(0, 82));
  const puzzle = ended ? cellsIn(word) : word.length === 81 && withOneMarkAsBlank(word);
  if (puzzle) return [{ puzzle }];
  const reading = readCode(word) ?? word.split(/[,;]/).map(readCode).find(Boolean);
  return reading ? [reading] : [];
}

/** The whole grids that stand in a line, unless another long run does too. */
function plainCellsIn(text: string): string[] {
  const outside = text.split(/\s/).filter((word) => !/&\w+[=;]|sudokuwiki|scanraid/.test(word));
  const runs = longRuns(outside.join(" ")).filter((run) => run.length > 64);
  return runs.every((run) => run.length === 81 && isCellText(run)) ? runs.map(withDots) : [];
}

/**
 * Cells that stand apart are read as in any line, and a link beside them only says where they came from.
 * But if they are the givens or the solution of a packed link, it is the puzzle, as it has the rules too.
 */
function readBesideCells(words: string[], grids: string[], line: number): Entry[] {
  const fields = words.flatMap((word) => word.split(/[,;]/));
  const packed = fields.filter((field) => field.length > 81 && PACKED.test(field));
  const entries = packed.flatMap((word) => attempt(() => readWord(word, false), line));
  const givens = new Set(
    entries.flatMap((entry) => ("puzzle" in entry ? givensOf(entry.puzzle) : [])),
  );
  return grids.every((grid) => isFull(grid) || givens.has(grid)) ? entries : [];
}

/** What the links and codes in a line hold, in order. Nothing is fetched. */
export function readLinks({ text, line }: Source): Entry[] {
  if (!/\S{10}/.test(text) || (text.length < 729 && /^[\s\d.,;]*$/.test(text))) return [];
  const rowWithComment = /^[-\d._*xXu\s|,;]{9,120}(#|\/\/)/.test(text);
  if (rowWithComment) return [];
  // Markdown often has a link twice, as its own label.
  const words = [...new Set(wordsIn(text))];
  const grids = plainCellsIn(text);
  if (grids.length > 0) return readBesideCells(words, grids, line);
  const inSentence = /\p{L}{2}/u.test(text);
  return words.flatMap((word) =>
    word.length < 10 ? [] : attempt(() => readWord(word, inSentence), line),
  );
}
