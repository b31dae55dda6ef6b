// What the app needs for setters' puzzles: their kinds of clue, and their links. A first Sudoku loads none of it.
export { packedLink, readPackedLink } from "../formats/links/packed-link.ts";
export { isWellFormed } from "../rules/check-clues.ts";
export type { Form } from "../rules/clues/kind.ts";
export { parityOf } from "../rules/clues/one-of.ts";
export { CLUES } from "../rules/clues/table.ts";
