// What SudokuPad keeps beside a puzzle: its words, its solution, and rules that hold everywhere.
// Setters write these in f-puzzles too, as "title: …" in a cage that has no cells or no colour.
import { isSet } from "../../rules/fields.ts";
import { type Fields, fieldsOf } from "../parts/fields.ts";
import type { Draft } from "./draft.ts";
import { colourIn, itemsOf, stringIn } from "./values.ts";

/** The notes in these lists of cages, and the lists without them. */
export function notesInCages(...lists: unknown[]): [notes: Fields, cages: Fields[][]] {
  const notes = new Map<string, string>();
  const isCage = ({ value, cells, outlineC }: Fields) => {
    const [, name, text] = /^(\w+):\s*(.*)/s.exec(stringIn(value)) ?? [];
    const isSeen = isSet(cells) && colourIn(outlineC ?? "#000") !== undefined;
    if (!name || (isSeen && !/^(title|author|rules|solution|msg\w+|customstyle)$/.test(name)))
      return isSet(cells);
    notes.set(name, name === "rules" && notes.has(name) ? `${notes.get(name)}\n${text}` : text!);
    return false;
  };
  const cages = lists.map((list) => itemsOf(list).filter(isCage));
  return [Object.fromEntries(notes), cages];
}

/** Of two notes with one name, the later counts. */
export function applyNotes(draft: Draft, ...sources: unknown[]): void {
  const all = sources.flatMap((source) => Object.entries(fieldsOf(source)));
  const notes = Object.fromEntries(all.filter(([, value]) => isSet(value) && value !== "false"));
  // SudokuPad fills these in where a setter gave none.
  const given = (name: string, usual: RegExp) =>
    usual.test(stringIn(notes[name])) ? "" : notes[name];
  draft.setWords(
    given("title", /^Untitled$/),
    given("author", /^Unknown$/),
    given("rules", /^No rules provided for/),
  );
  draft.setSolution(notes.solution);
  for (const name of Object.keys(notes)) {
    if (name === "antiknight") draft.add({ rule: "anti-knight" });
    else if (name === "antiking") draft.add({ rule: "anti-king" });
    else if (name === "bgimage") draft.lack("a picture behind the grid, which is not shown");
    else if (/^(anti|nonconsecutive|disjoint|fog|norowcol)/.test(name)) draft.lack(name);
  }
}
