import { isCellText, withDots } from "./cells.ts";
import { continues } from "./progress.ts";

/** JSON as it was met: an object is its members in order, and every other value is text. */
export type Tree = string | Branch;
export interface Branch {
  object: boolean;
  members: [key: string, value: Tree][];
}

export const PUZZLE_KEY = /^(puzzles?|quiz(zes)?|grids?|boards?|sudokus?|givens|cells)$/i;
/** These may look like a grid, but are none. */
const OTHER_KEY = /solution|solved|answer|region|cage|note|candidate|colou?r|mask|fixed/i;

function cellsOf(tree: Tree, depth = 0): string | undefined {
  if (typeof tree === "string") {
    if (tree === "null" || tree === "") return ".";
    return isCellText(tree) && tree.length === 9 ** (2 - depth) ? withDots(tree) : undefined;
  }
  if (tree.object || depth > 1) return undefined;
  const flat = depth === 0 && tree.members.length === 81;
  if (!flat && tree.members.length !== 9) return undefined;
  const parts = tree.members.map(([, member]) => cellsOf(member, flat ? 2 : depth + 1));
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** The puzzles anywhere in a tree. Within one object, a later state of a puzzle is not another. */
export function puzzlesIn(tree: Tree): string[] {
  const cells = cellsOf(tree);
  if (cells?.length === 81) return /\d/.test(cells) ? [cells] : [];
  if (typeof tree === "string") return [];
  const members = tree.members.filter(([key]) => !OTHER_KEY.test(key));
  const named = members.filter(([key]) => PUZZLE_KEY.test(key)).flatMap(([, v]) => puzzlesIn(v));
  if (named.length > 0) return named;
  const all = members.flatMap(([key, value]) => (PUZZLE_KEY.test(key) ? [] : puzzlesIn(value)));
  if (!tree.object || all.length > 9) return all;
  const unique = [...new Set(all)];
  return unique.filter((grid) => !unique.some((other) => other !== grid && continues(grid, other)));
}
