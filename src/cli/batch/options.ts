import { InvalidArgumentError, Option, type Command } from "commander";
import { FORMATS } from "ninedots-sudoku";

const MAX_THREADS = 256;

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`;
    throw new InvalidArgumentError(`It takes a whole number from ${least} ${range}.`);
  };
}

/** Adds a command that reads puzzles. Its action gets the inputs, then the options. */
export function readingCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument(
      "[inputs...]",
      "puzzle files, a puzzle's 81 cells, or - for standard input (default)",
    );
}

/** Adds a command that reads puzzles and answers each, with `--json` and `--threads`. */
export function batchCommand(program: Command, name: string): Command {
  return readingCommand(program, name).addOption(jsonOption()).addOption(threadsOption());
}

export const jsonOption = () => new Option("--json", "print JSON Lines").conflicts("to");

export const threadsOption = () =>
  new Option("--threads <n>", "threads for long work (default: one for each core)").argParser(
    wholeNumber(1, MAX_THREADS),
  );

export const formatOption = () =>
  new Option("--to <format>", "the format to print")
    .choices(FORMATS)
    .default(process.stdout.isTTY ? "sudoku" : "line", "sudoku on a terminal, line in a pipe");

/** The end of a command's help. */
export const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
