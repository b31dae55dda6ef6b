import { createReadStream } from "node:fs";
import { write } from "ninedots-sudoku";
import { cellName, isClassic, placeOf } from "ninedots-sudoku/game";
import { readGrid, ScanError, type Scan } from "ninedots-sudoku/scan";
import { Output, reportProblem } from "../batch/output.ts";
import { variantEntry } from "../batch/variant-output.ts";
import { causeOf, complain, EXIT, raiseStatus } from "../failure.ts";
import { decode } from "./decode.ts";

/** More than 100 megapixels take in any of the formats. */
const MAX_BYTES = 2 ** 29;

async function bytesOf(input: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of input === "-" ? process.stdin : createReadStream(input)) {
    chunks.push(chunk);
    if ((length += chunk.length) > MAX_BYTES) throw new ScanError("damaged");
  }
  return Buffer.concat(chunks);
}

async function scanFile(input: string): Promise<Scan> {
  const picture = await decode(await bytesOf(input));
  const scan = readGrid(picture);
  const inFile = (length: number) => Math.round(length * picture.scale);
  return { ...scan, corners: scan.corners.map(({ x, y }) => ({ x: inFile(x), y: inFile(y) })) };
}

/** What the cells cannot say. */
function remarksOn({ own, doubtful, solutions, unread }: Scan): string[] {
  const nameOf = (cell: number) => cellName(placeOf(cell, Math.sqrt(own.length)));
  const owned = [...own].flatMap((digit, cell) => (digit === "." ? [] : nameOf(cell)));
  return [
    unread.length > 0 && `it has ${unread.join(" and ")}, which were not read`,
    solutions !== 1 && `as read, it has ${solutions ? "several solutions" : "no solution"}`,
    doubtful.length > 0 && `check ${doubtful.map(nameOf).join(" ")}`,
    owned.length > 0 && `left out as the player's own: ${owned.join(" ")}`,
  ].filter((remark) => remark !== false);
}

/** Prints one answer for each picture, in order, whether or not it can be read. */
export async function scanFiles(inputs: string[], json: boolean): Promise<void> {
  const to = process.stdout.isTTY ? "sudoku" : "line";
  const output = new Output({ json, to }, false);
  const printJson = (answer: object) => output.answers(`${JSON.stringify(answer)}\n`);
  for (const input of inputs) {
    const file = input === "-" ? "standard input" : input;
    try {
      const scan = await scanFile(input);
      const { puzzle, own, doubtful, solutions, unread, corners } = scan;
      if (solutions !== 1 || unread.length > 0) raiseStatus(EXIT.notUnique);
      if (json) {
        await printJson({
          file,
          puzzle,
          doubtful: doubtful.map((cell) => placeOf(cell, Math.sqrt(puzzle.length))),
          own,
          solutions,
          unread,
          corners,
        });
      } else {
        await output.answers(
          isClassic(puzzle) ? write(puzzle, to) : variantEntry(puzzle, true, to),
        );
        for (const remark of remarksOn(scan)) complain(`${file}: ${remark}`);
      }
    } catch (error) {
      if (!(error instanceof ScanError || (error instanceof Error && "syscall" in error)))
        throw error;
      const problem = {
        file,
        error: causeOf(error),
        code: error instanceof ScanError ? error.code : "unreadable",
      };
      reportProblem(problem);
      if (json) await printJson(problem);
      else if (to === "line") await output.answers("error\n");
    }
  }
}
