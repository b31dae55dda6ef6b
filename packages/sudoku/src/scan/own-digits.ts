// Tells a player's digits from the givens: by their colour, their hand, or else their style.
import { quantile } from "./geometry.ts";
import { boldnessOf, distanceBetween, groupsOf, isDarkOnLight, lightness } from "./inks.ts";
import { cellsOf, SAME_INK, type Ink } from "./inks.ts";
import type { Guess } from "./network.ts";
import { byShading, byWeight } from "./own-by-style.ts";
import { likeliest } from "./settle.ts";
import { fewestGivens, FEWEST_SURE, type Split } from "./split.ts";

const shadeOf = (inks: Ink[]) =>
  quantile(
    inks.map(({ colour }) => lightness(colour)),
    0.5,
  );
const shadeGap = (a: Ink[], b: Ink[]) => Math.abs(shadeOf(a) - shadeOf(b));

function byColour(inks: Ink[], guesses: Guess[]): Split[] {
  const groups = groupsOf(inks);
  if (groups.length === 1) return [];
  const claimOf = (group: Ink[]) =>
    boldnessOf(group) -
    200 *
      quantile(
        group.map(({ cell }) => guesses[cell]!.handwritten),
        0.5,
      );
  const likelyGivens = groups
    .filter((group) => group.length >= fewestGivens(guesses.length))
    .sort((a, b) => claimOf(b) - claimOf(a));
  return likelyGivens.map((givens) => {
    const split: Split = { own: [], unsure: [] };
    const others = groups.filter((group) => group !== givens);
    const played = others.filter((group) => group.length >= FEWEST_SURE).flat();
    for (const group of others) {
      const gap = Math.min(
        ...group.flatMap((ink) => givens.map((given) => distanceBetween(ink, given))),
      );
      const digits = new Set(group.map(({ cell }) => likeliest(guesses[cell]!.digits)));
      // Apps highlight the chosen cell, or every digit like the one in it.
      const highlighted =
        (digits.size === 1 && group.length > 1) ||
        isDarkOnLight(group[0]!) !== isDarkOnLight(givens[0]!);
      const isFew = group.length < FEWEST_SURE;
      // Compression smears hue, most of all on a coloured cell, but spares lightness.
      const isLikePlayed = played.length > 0 && shadeGap(group, played) < shadeGap(group, givens);
      if (!highlighted && (!isFew || gap > 2 * SAME_INK || isLikePlayed))
        split.own.push(...cellsOf(group));
      if (highlighted || isFew) split.unsure.push(...cellsOf(group));
    }
    return split;
  });
}

function byHand(inks: Ink[], guesses: Guess[]): Split[] {
  const chanceOf = ({ cell }: Ink) => guesses[cell]!.handwritten;
  const written = inks.filter((ink) => chanceOf(ink) > 0.9);
  const printed = inks.filter((ink) => chanceOf(ink) < 0.2);
  if (written.length === 0 || printed.length < 0.8 * fewestGivens(guesses.length)) return [];
  if (written.length < FEWEST_SURE) return [{ own: [], unsure: cellsOf(written) }];
  // Pen and print may be too alike to sort by, and still tip the balance.
  const distanceTo = (group: Ink[], ink: Ink) =>
    quantile(
      group.filter((other) => other !== ink).map((other) => distanceBetween(ink, other)),
      0.3,
    );
  const chances = inks.map((ink) => {
    const nearer = (distanceTo(printed, ink) - distanceTo(written, ink)) / 3;
    const odds =
      (chanceOf(ink) / (1 - chanceOf(ink))) * Math.exp(Math.max(-3, Math.min(4, nearer)));
    return odds / (1 + odds);
  });
  const between = (least: number, most: number) =>
    cellsOf(inks.filter((_, index) => chances[index]! > least && chances[index]! <= most));
  return [0.4, 0.9].map((least) => ({ own: between(least, 1), unsure: between(0.04, 0.9) }));
}

/** The likeliest first. There are none if all the digits look alike. */
export function splitsOf(everyCell: Ink[], guesses: Guess[]): Split[] {
  const digitOf = (cell: number) => likeliest(guesses[cell]!.digits);
  const inks = everyCell.filter(({ cell }) => digitOf(cell) > 0);
  const blanks = everyCell.filter(({ cell }) => digitOf(cell) === 0);
  const all = [
    ...byColour(inks, guesses),
    ...byHand(inks, guesses),
    ...byShading(inks, blanks),
    ...byWeight(inks, digitOf, Math.sqrt(guesses.length)),
  ];
  const written = cellsOf(inks).filter((cell) => guesses[cell]!.handwritten > 0.9);
  const missed = ({ own }: Split) =>
    written.length < inks.length - fewestGivens(guesses.length)
      ? written.filter((cell) => !own.includes(cell))
      : [];
  const doubts = all.flatMap(({ own, unsure }) => (own.length === 0 ? unsure : []));
  const splits = all.map((split) => ({
    ...split,
    unsure: [...split.unsure, ...missed(split), ...doubts],
  }));
  return [
    ...splits.filter(({ own }) => own.length > 0),
    ...splits.filter(({ own }) => own.length === 0),
  ];
}
