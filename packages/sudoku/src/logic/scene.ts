import type { Finding, Pattern } from "./finding.ts";
import { striking } from "./finding.ts";
import type { Grid } from "./grid.ts";
import type { Technique } from "./techniques.ts";
import type { Ties } from "./ties.ts";
import { type AlmostLocked, almostLockedSets } from "./almost-locked.ts";

/** One moment of a solve, with what several techniques would each have to work out. */
export class Scene {
  readonly grid: Grid;
  /** Arguments from uniqueness must know which digits were given. */
  readonly givens: ArrayLike<number>;
  /** If the puzzle has clues, what they allow between two cells. */
  readonly ties?: () => Ties;
  /** One step to take; the shortest of every pattern, to look among; or every instance of any length. */
  readonly wanted: "next" | "patterns" | "all";
  private knownSets: AlmostLocked[] | undefined;

  constructor(
    grid: Grid,
    { givens, ties }: Pick<Scene, "givens" | "ties">,
    wanted: Scene["wanted"],
  ) {
    this.grid = grid;
    this.ties = ties;
    this.givens = givens;
    this.wanted = wanted;
  }

  get listing(): boolean {
    return this.wanted === "all";
  }

  get sets(): AlmostLocked[] {
    return (this.knownSets ??= almostLockedSets(this.grid));
  }
}

/** Of the many ways to one effect, keeps the shortest; unless listing, of the shortest effects only. */
export class Shortest {
  /** Nothing longer than this is kept. */
  limit: number;
  private readonly listing: boolean;
  private readonly kept = new Map<string, { length: number; finding: Finding }>();

  constructor({ listing }: Scene, limit = Infinity) {
    this.listing = listing;
    this.limit = listing ? Infinity : limit;
  }

  offer(technique: Technique, strikes: number[], length: number, describe: () => Pattern): void {
    if (strikes.length === 0 || length > this.limit) return;
    if (!this.listing && length < this.limit) {
      this.limit = length;
      this.kept.clear();
    }
    const effect = [...new Set(strikes)].sort((a, b) => a - b);
    const key = `${technique} ${effect.join()}`;
    if ((this.kept.get(key)?.length ?? Infinity) <= length) return;
    this.kept.set(key, { length, finding: striking(technique, effect, describe) });
  }

  get findings(): Finding[] {
    return [...this.kept.values()].map(({ finding }) => finding);
  }
}
