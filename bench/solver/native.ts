import { spawnSync } from "node:child_process";
import { countSolutions } from "ninedots-sudoku";
import type { Contender } from "./contenders.ts";

const LIMIT = 2;

/** Returns the sum of the counts, having held each against ours. */
function checkCounts(output: string, puzzles: string[]): number {
  const counts = output.match(/\S+/g) ?? [];
  if (counts.length !== puzzles.length) {
    throw new Error(
      `The native solver printed ${counts.length} counts for ${puzzles.length} puzzles`,
    );
  }
  return puzzles.reduce((sum, puzzle, i) => {
    const ours = countSolutions(puzzle, LIMIT);
    if (counts[i] === String(ours)) return sum + ours;
    throw new Error(`The native solver counted ${counts[i]}, not ${ours}, for ${puzzle}`);
  }, 0);
}

/**
 * A shell command that reads puzzles from standard input, one a line, and prints for each how many
 * solutions it has, counting to two. If it prints `cpu-seconds: X` on standard error, that is its
 * time. Otherwise its whole run counts.
 */
export function nativeContender(command: string): Contender {
  function measure(puzzles: string[]) {
    const { status, stdout, stderr, output } = spawnSync(
      "sh",
      ["-c", `(${command}) && times >&3`],
      {
        input: puzzles.join("\n") + "\n",
        encoding: "utf8",
        stdio: ["pipe", "pipe", "pipe", "pipe"],
      },
    );
    if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
    const own = /cpu-seconds: (\S+)/.exec(stderr)?.[1];
    const children = [...output[3]!.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
    const whole = children.reduce((sum, [, minutes, rest]) => sum + 60 * +minutes! + +rest!, 0);
    return { seconds: own ? Number(own) : whole, solutions: checkCounts(stdout, puzzles) };
  }
  return { name: "native", limit: LIMIT, measure };
}
