// The `convert` command: puzzles in another format, as links, or as pictures.
import { extname } from "node:path";
import type { Command } from "commander";
import { type Format, FORMATS } from "ninedots-sudoku";
import { variantOf } from "ninedots-sudoku/game";
import { toFPuzzles, toSudokuPad } from "ninedots-sudoku/variants";
import { readInputs } from "./batch/inputs.ts";
import { batchCommand, examples, formatOption, wholeNumber } from "./batch/options.ts";
import { answerAll, printable } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { Failure } from "./failure.ts";
import type { PictureOptions } from "./paper/pictures.ts";
import { dataOf } from "./puzzles.ts";

const PICTURES = ["svg", "png"] as const;
const LINKS = { "f-puzzles": toFPuzzles, sudokupad: toSudokuPad };
const FOR_PICTURES = ["output", "title", "size", "solution", "notes", "font"] as const;

type Options = Omit<BatchOptions & PictureOptions, "to"> & {
  to: Format | PictureOptions["to"] | keyof typeof LINKS;
};

const convertTask: Task = {
  name: "convert",
  answer: (puzzle) => ({ grid: puzzle, json: { puzzle: dataOf(puzzle) }, ok: true }),
};

const linkTask = (write: typeof toFPuzzles): Task => ({
  name: "convert",
  answer: (puzzle) => ({ text: write(variantOf(puzzle)), json: {}, ok: true }),
});

async function convert(inputs: string[], options: Options, command: Command): Promise<void> {
  const isChosen = options.json || command.getOptionValueSource("to") !== "default";
  const named = isChosen
    ? options.to
    : extname(options.output ?? "")
        .slice(1)
        .toLowerCase();
  const picture = PICTURES.find((format) => format === named);
  if (picture) {
    const { writePictures } = await import("./paper/pictures.ts");
    return writePictures(inputs, { ...options, to: picture });
  }
  const stray = FOR_PICTURES.find((name) => options[name] !== undefined);
  if (stray) throw new Failure(`--${stray} is for pictures, with --to svg or --to png`);
  // Sending a puzzle to a thread costs more than converting it.
  const toLink = LINKS[options.to as keyof typeof LINKS] as typeof toFPuzzles | undefined;
  const asText = { ...options, to: toLink ? "line" : (options.to as Format), threads: 1 };
  const pieces = printable(readInputs(inputs, { words: Boolean(toLink) }), asText);
  await answerAll(toLink ? linkTask(toLink) : convertTask, pieces, asText, {
    marksProblems: false,
  });
}

export function addConvert(program: Command): void {
  batchCommand(program, "convert")
    .summary("write puzzles in another format, as links, or as pictures")
    .description("Prints each puzzle, valid or not. The input's format is told from its content.")
    .addOption(formatOption().choices([...FORMATS, ...Object.keys(LINKS), ...PICTURES]))
    .optionsGroup("For svg and png:")
    .option("-o, --output <path>", "the file to write, or a folder for several pictures")
    .option("--title <text>", "a heading above the grid")
    .option("--size <pixels>", "the width", wholeNumber(64, 8000))
    .option("--solution", "fill in the solution")
    .option("--notes", "write in every candidate")
    .option("--font <file>", "a font for a PNG's title, in other scripts than Latin and Cyrillic")
    .addHelpText(
      "after",
      examples(
        "ninedots convert sheet.csv --to sudoku",
        "ninedots convert *.sdk --to opensudoku > all.opensudoku",
        "ninedots convert thermo.json --to sudokupad",
        "ninedots convert puzzles.sdm --to png -o pictures/",
      ),
    )
    .action(convert);
}
