// Deals one puzzle to a class, so that no two pupils have the same answer. Each pupil has a seat,
// and each seat a disguise from a deck. Neither depends on who else is in the class.
import { disguise, type Solved } from "./disguise.ts";

/** With this many draws in vain for each card in the deck, a further answer is all but ruled out. */
const DRAWS_PER_CARD = 20;
const MOST_REJECTED = 40;

/** A card is a number that stands for a disguise. Card 0 is the puzzle as it is. */
export const faceOf = (original: Solved, seed: string, card: number): Solved =>
  card === 0 ? original : disguise(original, `${seed}/${card}`);

/**
 * Up to `count` cards whose answers all differ. There are fewer only if the kind has no more, as a
 * killer has sixteen. A longer deck begins with the cards of a shorter one.
 */
export function deckOf(
  original: Solved,
  seed: string,
  count: number,
  accepts: (puzzle: string) => boolean = () => true,
): number[] {
  const cards = new Map([[original.solution, 0]]);
  let [repeated, rejected] = [0, 0];
  for (let card = 1; cards.size < count; card++) {
    const { puzzle, solution } = faceOf(original, seed, card);
    if (cards.has(solution)) repeated++;
    else if (!accepts(puzzle)) rejected++;
    else {
      cards.set(solution, card);
      [repeated, rejected] = [0, 0];
    }
    if (repeated > DRAWS_PER_CARD * cards.size || rejected > MOST_REJECTED) break;
  }
  return [...cards.values()];
}

/** The card for a seat. Where answers must repeat, they lie as far apart as the deck is long. */
export const cardAt = <Card>(deck: readonly Card[], seat: number): Card =>
  deck[seat % deck.length]!;

/** Who sits on each seat. Pupils keep the seats that they had, and new ones take the first free ones. */
export function seated<Pupil>(
  pupils: readonly Pupil[],
  before: readonly (Pupil | null)[],
): (Pupil | null)[] {
  const unseated = new Set(pupils);
  const seats = before.map((pupil) => (pupil !== null && unseated.delete(pupil) ? pupil : null));
  const waiting = [...unseated];
  const all = [...seats.map((pupil) => pupil ?? waiting.shift() ?? null), ...waiting];
  while (all.at(-1) === null) all.pop();
  return all;
}
