// Makes or reads an element's puzzle. Only what that puzzle needs is fetched.
import type { Progress } from "ninedots-sudoku";
import { conflictsIn, digitsOf, type Game, gesturesBetween, isClassic } from "ninedots-sudoku/game";
import { isSolved, LINK, movesFor, shapeOf, startOf } from "ninedots-sudoku/game";
import { hasClues, loadSettersRules, withMoves } from "ninedots-sudoku/game";
import { newGame } from "../sudoku/new-game.ts";
import { author } from "./kept-games.ts";
import type { Order } from "./order.ts";
import { Fault } from "./texts.ts";

const basics = () => import("./engine-basics.ts");
const variants = () => import("../sudoku/engine-variants.ts");

async function generated({ kind, level, seed }: Exclude<Order, { text: string }>): Promise<string> {
  if (hasClues(kind)) await loadSettersRules();
  if (kind !== "classic") return (await variants()).generateKind(kind, level, seed).puzzle;
  const basic = (await basics()).generateIfBasic({ level, seed });
  return (basic || (await import("./engine-classic.ts")).generate({ level, seed })).puzzle;
}

async function read(text: string): Promise<{ puzzle: string; progress?: Progress }> {
  if (/^[.\d]{81}$/.test(text)) return { puzzle: text.replaceAll("0", ".") };
  const [{ read }] = await Promise.all([import("../sudoku/engine-files.ts"), loadSettersRules()]);
  const { puzzles, progress, errors } = read(new TextEncoder().encode(text));
  const [puzzle, error] = [puzzles[0], errors[0]];
  if (puzzle && !error) return { puzzle, progress: progress.get(puzzle) };
  throw new Fault(`parse.${error?.code ?? "empty"}`, {
    ...error?.params,
    line: error?.line ?? 1,
  });
}

/** Undefined if counting was given up. */
async function countOf(puzzle: string): Promise<number | undefined> {
  if (!isClassic(puzzle)) return (await variants()).open(puzzle).solutions()?.length;
  // It is quick enough for one grid, and needs no WebAssembly, which a page may bar.
  const { PatientSearch } = await basics();
  return new PatientSearch().count(Uint8Array.from(digitsOf(puzzle)), 2, new Uint8Array());
}

async function refuseUnplayable(puzzle: string): Promise<void> {
  const [shape, givens] = [shapeOf(puzzle), digitsOf(puzzle)];
  if (shape.drawnOnly) return;
  if (conflictsIn(givens, shape).length > 0)
    throw new Fault(`sudoku.unplayable.${shape.isClassic ? "conflict" : "clash"}`);
  if (isSolved(givens, shape)) throw new Fault("sudoku.unplayable.solved");
  const count = await countOf(puzzle);
  if (count === 0) throw new Fault("sudoku.unplayable.unsolvable");
  if (count === 2) throw new Fault("sudoku.unplayable.multiple");
}

export async function gameFor(order: Order): Promise<Game> {
  if (!("text" in order)) return newGame({ puzzle: await generated(order), level: order.level });
  const { puzzle, progress } = await read(order.text);
  await refuseUnplayable(puzzle);
  const [game, start] = [newGame({ puzzle, level: null }), startOf(puzzle)];
  if (!progress) return game;
  const board = { ...start, ...progress, digits: digitsOf(progress.digits) };
  return withMoves(game, movesFor(start, gesturesBetween(start, board)), { ...author, name: LINK });
}
