// A puzzle's rules in English, for programs that show a drawing and leave its meaning to the words.
import type { Clue, ClueName } from "../../rules/clues/kind.ts";
import type { Variant } from "../../rules/table.ts";
import { isNamedIn } from "./named.ts";
import { parityOf } from "./shapes.ts";

const SENTENCES: Record<Exclude<ClueName, "whisper" | "one-of">, string> = {
  thermo: "Digits increase along a thermometer from its bulb.",
  arrow: "The digits along an arrow add up to the digit in its circle.",
  renban: "A purple renban line holds consecutive digits, each once, in any order.",
  "region-sum": "Each stretch of a blue region sum line within one box or region has the same sum.",
  palindrome: "A grey palindrome line reads the same from both ends.",
  between: "Digits on a line that joins two circles lie strictly between the digits in them.",
  "white-dot": "Digits joined by a white dot differ by 1.",
  "black-dot": "Of two digits joined by a black dot, one is twice the other.",
  x: "Digits joined by an X add up to 10.",
  v: "Digits joined by a V add up to 5.",
  greater: "An inequality sign opens towards the greater digit.",
  "little-killer":
    "A little killer clue outside the grid is the sum of the diagonal it points along.",
  sandwich:
    "A sandwich clue beside a row or column is the sum of the digits between 1 and the highest.",
  quadruple: "The digits in a circle on a corner all appear in the four cells around it.",
  different: "Digits do not repeat on a marked diagonal, in a cage, or in cells of one shade.",
  "anti-knight": "Anti-knight: equal digits are never a knight's move apart.",
  "anti-king": "Anti-king: equal digits are never a king's move apart.",
  "non-consecutive": "Non-consecutive: digits that are side by side never differ by 1.",
  "all-dots": "All dots are given: with none, neighbours neither differ by 1 nor are in ratio 1:2.",
  "all-xv": "All Xs and Vs are given: with none, neighbours add up to neither 10 nor 5.",
};
const WHISPER_COLOURS = ["an orange", "a red", "an olive", "a teal"];
const PARITIES = ["A grey square holds an even digit.", "A grey circle holds an odd digit."];

function sentenceOf({ rule, value = 5, digits }: Clue, size: number): string {
  if (rule === "one-of")
    return PARITIES[parityOf(digits!, size) ?? 2] ?? "A cell with small digits holds one of them.";
  if (rule !== "whisper") return SENTENCES[rule];
  const colour = value === 5 ? "a green" : WHISPER_COLOURS[value % WHISPER_COLOURS.length];
  return `Neighbours on ${colour} whisper line differ by at least ${value}.`;
}

/** The setter's words, with any rule that has no drawing and that they leave out. With no words, every rule. */
export function rulesInWords(variant: Variant): string {
  const { size, text, clues = [], cages, diagonals, drawn } = variant;
  const unsaid = clues.filter(({ rule, cells }) => !text || (!cells && !isNamedIn(text, rule)));
  const sentences = [
    ...(!text && diagonals ? ["Digits do not repeat on either marked diagonal."] : []),
    ...(!text && cages ? ["The digits in a cage differ, and add up to its sum."] : []),
    ...new Set(unsaid.map((clue) => sentenceOf(clue, size))),
  ];
  const opening = text ?? (sentences.length > 0 && !drawn ? "Normal sudoku rules apply." : "");
  return [opening, ...sentences].filter(Boolean).join("\n");
}
