import { mkdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { shapeOf } from "ninedots-sudoku/game";
import { drawPicture, picturedOf, svgOf, usualWidthOf } from "ninedots-sudoku/paper";
import { ruleWordsOf } from "../../locales/paper-words.ts";
import { textsIn } from "../../server/texts.ts";
import { readInputs } from "../batch/inputs.ts";
import { reportProblem } from "../batch/output.ts";
import { Progress } from "../batch/progress.ts";
import { causeOf, complain, EXIT, Failure, isClosedPipe, raiseStatus } from "../failure.ts";
import { examine, FAULTS } from "./examine.ts";
import { refuseOverwriting, writeOutput } from "./output-file.ts";

export interface PictureOptions {
  to: "svg" | "png";
  output?: string;
  title?: string;
  size?: number;
  solution?: boolean;
  notes?: boolean;
  font?: string;
}

type Painter = (puzzle: string, solution?: string) => Promise<Buffer> | string;

async function painterFor({ to, title, size, notes, font }: PictureOptions): Promise<Painter> {
  const rules = ruleWordsOf(textsIn("en"));
  if (to === "svg") {
    if (font) throw new Failure("--font is for png; an SVG's text is shown in its reader's fonts");
    return (puzzle, solution) =>
      svgOf(
        drawPicture(picturedOf(puzzle), { title, notes, solution, rules }),
        size ?? usualWidthOf(shapeOf(puzzle)),
      );
  }
  const [{ Fonts }, { pngOf }] = await Promise.all([import("./fonts.ts"), import("./png.ts")]);
  const fonts = new Fonts(font);
  return (puzzle, solution) =>
    pngOf(
      drawPicture(picturedOf(puzzle), { title, notes, solution, rules }, fonts.measure),
      size ?? 2 * usualWidthOf(shapeOf(puzzle)),
      fonts,
    );
}

/** Whether the name is that of one picture. A folder ends in a slash, exists, or is not named like a picture. */
function namesFile(output: string, { to }: PictureOptions, count: number): boolean {
  const old = statSync(output, { throwIfNoEntry: false });
  if (old?.isDirectory() || /[/\\]$/.test(output)) return false;
  const extension = extname(output).toLowerCase();
  if (extension && extension !== `.${to}`) {
    throw new Failure(
      `${output} is not a name for a ${to} file; end it in .${to}, or in / for a folder`,
    );
  }
  const isFile = Boolean(extension || old);
  if (isFile && count > 1)
    throw new Failure(`${output} holds one picture; name a folder for these ${count}`);
  return isFile;
}

/** Gives each picture's file, or nothing for standard output. */
function filesFor(options: PictureOptions, count: number): (index: number) => string | undefined {
  const { output, to } = options;
  if (output === undefined) {
    if (count > 1) throw new Failure(`name a folder for these ${count} pictures with -o`);
    if (to === "png" && process.stdout.isTTY)
      throw new Failure("name a file for the picture with -o");
    return () => undefined;
  }
  if (namesFile(output, options, count)) return () => output;
  try {
    mkdirSync(output, { recursive: true });
  } catch (error) {
    throw new Failure(`${output}: ${causeOf(error)}`);
  }
  const digits = Math.max(3, `${count}`.length);
  return (index) => join(output, `puzzle-${`${index + 1}`.padStart(digits, "0")}.${to}`);
}

function solutionOf(puzzle: string, number: number): string | undefined {
  const { solution, fault } = examine(puzzle);
  if (solution && !fault) return solution;
  const cause = fault ? FAULTS[fault] : "has a rule that cannot be solved here";
  complain(`puzzle ${number} ${cause}, so it is drawn unsolved`);
  raiseStatus(EXIT.notUnique);
  return undefined;
}

export async function writePictures(inputs: string[], options: PictureOptions): Promise<void> {
  const paint = await painterFor(options);
  const pieces: string[][] = [];
  for await (const piece of readInputs(inputs)) {
    if (Array.isArray(piece)) pieces.push(piece);
    else reportProblem(piece);
  }
  const puzzles = pieces.flat();
  if (puzzles.length === 0) return;
  const fileFor = filesFor(options, puzzles.length);
  const progress = new Progress(puzzles.length);
  for (const [index, puzzle] of puzzles.entries()) {
    const picture = await paint(
      puzzle,
      options.solution ? solutionOf(puzzle, index + 1) : undefined,
    );
    const file = fileFor(index);
    if (file === undefined) {
      process.stdout.on("error", (error: NodeJS.ErrnoException) => {
        if (isClosedPipe(error)) return;
        complain(`cannot write the output: ${causeOf(error)}`);
        raiseStatus(EXIT.badInput);
      });
      process.stdout.write(picture);
    } else {
      refuseOverwriting(inputs, file);
      await writeOutput(file, (stream) => pipeline([picture], stream));
    }
    progress.advance(1);
  }
  progress.clear();
}
