// Usage: npm run conformance -- DIR
// Checks the parser against DIR/formats/expected.json, and the solver on every set in DIR/speed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Board, findSolutions, ParseError, Parser } from "ninedots-sudoku";

interface Expected {
  puzzles?: string[];
  error?: string;
}

const folder = process.argv[2] ?? "";
const index = join(folder, "formats/expected.json");
if (!existsSync(index)) {
  console.error(`Usage: npm run conformance -- DIR, where DIR holds formats/expected.json`);
  process.exit(2);
}

const linesOf = (file: string) =>
  new Parser(readFileSync(file)).parseAll().map((board) => board.toLine());

function formatFault(file: string, { puzzles = [], error }: Expected): string | undefined {
  try {
    const found = linesOf(file);
    if (error) return `was read, but should be refused: ${error}`;
    if (found.length !== puzzles.length) return `${found.length} puzzles, not ${puzzles.length}`;
    const wrong = found.findIndex((puzzle, i) => puzzle !== puzzles[i]);
    return wrong < 0 ? undefined : `puzzle ${wrong + 1} was misread`;
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    return thrown.message === error ? undefined : `refused: ${thrown.message}`;
  }
}

/** Each puzzle has one solution, or several if the set's name says "multi". */
function solvingFault(file: string, count: number): string | undefined {
  const wrong = linesOf(file).findIndex((puzzle) => {
    const solutions = new Set(findSolutions(puzzle));
    const fits = (solution: string) =>
      new RegExp(`^${puzzle}$`).test(solution) &&
      !solution.includes(".") &&
      Board.fromLine(solution).isValid();
    return solutions.size !== count || ![...solutions].every(fits);
  });
  return wrong < 0 ? undefined : `puzzle ${wrong + 1} was solved wrongly`;
}

const expectations: Record<string, Expected> = JSON.parse(readFileSync(index, "utf8"));
const speed = join(folder, "speed");
const results = [
  ...Object.entries(expectations).map(([name, expected]) => ({
    name: `formats/${name}`,
    fault: formatFault(join(folder, "formats", name), expected),
  })),
  ...(existsSync(speed) ? readdirSync(speed) : []).map((name) => ({
    name: `speed/${name}`,
    fault: solvingFault(join(speed, name), name.includes("multi") ? 2 : 1),
  })),
];

const failed = results.filter(({ fault }) => fault);
for (const { name, fault } of failed) console.error(`${name}: ${fault}`);
console.log(`${results.length - failed.length} of ${results.length} files conform.`);
process.exitCode = failed.length > 0 ? 1 : 0;
