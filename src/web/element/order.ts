// Which puzzle an element's attributes ask for.
import { KIND, type Kind, KINDS, type Level } from "ninedots-sudoku/game";
import type { Language } from "../../locales/languages.ts";
import { requestOfDay } from "../daily/day-puzzle.ts";
import { Fault } from "./texts.ts";

export interface Attributes {
  puzzle?: string;
  kind?: string;
  level?: string;
  seed?: string;
  language: Language;
  /** Which element of which page it is. */
  place: string;
}

/** `slot` is the name under which its game is kept. */
export type Order = { slot: string } & (
  { text: string } | { kind: Kind; level: Level; seed?: string }
);

const MOST_CHARACTERS = { puzzle: 300_000, seed: 200 };

function chosen<Name extends string>(attribute: string, value: string, known: readonly Name[]) {
  const found = known.find((name) => name === value);
  if (found) return found;
  throw new Fault("element.unknown", {
    attribute,
    value: value.slice(0, 40),
    known: known.join(", "),
  });
}

/** Safari before 16.4, which lacks more that the styles use. */
export const isTooOld = (): boolean => !("adoptedStyleSheets" in document);

export function orderOf(attributes: Attributes, day: string): Order {
  if (isTooOld()) throw new Fault("element.tooOld");
  const { puzzle, place } = attributes;
  for (const attribute of ["puzzle", "seed"] as const) {
    const most = MOST_CHARACTERS[attribute];
    if (attributes[attribute]?.[most]) throw new Fault("element.tooLong", { attribute, most });
  }
  if (puzzle !== undefined) return { slot: puzzle, text: puzzle };

  const kind = chosen("kind", attributes.kind ?? "classic", KINDS);
  const ofDay = attributes.seed === "daily" ? requestOfDay(day) : undefined;
  const level = chosen("level", attributes.level ?? ofDay?.level ?? "easy", KIND[kind].levels);
  const seed = ofDay?.seed ?? attributes.seed;
  return { slot: JSON.stringify([kind, level, seed ?? { place }]), kind, level, seed };
}
