// A puzzle's clues, as one rule. Each is written as its kind's capital, then its value or digits,
// then its cells: W5aaabac is a whisper of 5 on the first three cells, and Q1_4aaabajak a quadruple.
import { boxOf, cellsIn, lettersOf } from "../geometry/cells.ts";
import { joinRooms } from "../geometry/extent.ts";
import type { Figure } from "../geometry/figures.ts";
import type { Area, Keeps, KernelInput, Pens, Phrase, Room, Turn } from "../geometry/rule.ts";
import { Rule } from "../geometry/rule.ts";
import { turnedRegions } from "./regions.ts";
import { checkClues } from "./check-clues.ts";
import type { Clue, ClueName, Setting, TakePair, WholeClue } from "./clues/kind.ts";
import { Brush } from "./clues/look.ts";
import { slantOf } from "./clues/slant.ts";
import { CLUES } from "./clues/table.ts";

const NAMES = /* @__PURE__ */ Object.keys(CLUES) as ClueName[];
const NONE: number[] = [];
const LAYERS = ["shade", "tube", "band", "line", "mark"];
const rising = (a: number, b: number) => a - b;

const wholeOf = ({ rule, cells = NONE, value, digits = NONE }: Clue): WholeClue => ({
  rule,
  cells,
  value: value ?? CLUES[rule].value?.usual ?? 0,
  digits,
});

/** A copy with only the fields that its kind takes. */
function plainOf({ rule, cells, value, digits }: WholeClue): Clue {
  const kind = CLUES[rule];
  return {
    rule,
    ...(kind.form !== "everywhere" && { cells: [...cells] }),
    ...(kind.value && { value }),
    ...(kind.digits && { digits: [...digits] }),
  };
}

function spell({ rule, cells, value, digits }: WholeClue): string {
  const kind = CLUES[rule];
  return kind.letter + (kind.value ? value : digits.join("_")) + lettersOf(cells);
}

/** Of the orders of its cells that say the same, the one that starts lowest. */
function inOneOrder(rule: ClueName, cells: number[], size: number): number[] {
  const { form, directed } = CLUES[rule];
  if (form === "group" || form === "corner") return cells.sort(rising);
  const backwards = [...cells].reverse();
  if (directed || (form === "diagonal" && !slantOf(backwards, size))) return cells;
  return lettersOf(backwards) < lettersOf(cells) ? backwards : cells;
}

export class Clues extends Rule<Clue[]> implements Setting {
  static readonly techniques = ["common-peer"] as const;
  static read = (text: string): Clue[] =>
    Array.from(text.matchAll(/([A-Z])([\d_]*)([a-z]*)/g), ([, letter, figures, cells]) => {
      const rule = NAMES.find((name) => CLUES[name].letter === letter);
      if (!rule) return { rule: letter as ClueName };
      const digits = figures!.split("_").map(Number);
      return plainOf({ rule, cells: cellsIn(cells!), value: digits[0]!, digits });
    });

  readonly name = "clues";
  declare readonly size: number;
  private knownRoom: Room | undefined;
  private whole: WholeClue[] | undefined;

  /** In the setter's order. */
  get clues(): readonly WholeClue[] {
    return (this.whole ??= this.data.map(wholeOf));
  }

  readonly regionOf = (cell: number): number =>
    this.regions?.charCodeAt(cell) ?? boxOf(cell, this.size);

  get keeps(): Keeps {
    const isAsked = (what: Keeps["digits"]) =>
      this.data.some(({ rule }) => CLUES[rule].keeps === what);
    return {
      cells: "neighbours",
      digits: (["values", "order"] as const).find(isAsked) ?? "nothing",
    };
  }

  check(): void {
    checkClues(this.data, this.size);
  }

  field(): Clue[] {
    return this.clues.map(plainOf);
  }

  isIdle() {
    return this.data.length === 0;
  }

  /** The filled cells that break one clue, other than by a repeat within one of its areas. */
  breaking(clue: WholeClue, digits: readonly number[]): number[] {
    const { pairs, brokenAt } = CLUES[clue.rule];
    const broken = brokenAt?.(digits, clue, this) ?? [];
    pairs?.(clue, this, (first, second, allows) => {
      const [a, b] = [digits[first], digits[second]];
      if (a && b && !allows(a, b)) broken.push(first, second);
    });
    return broken;
  }

  brokenAt(digits: readonly number[]): number[] {
    return this.clues.flatMap((clue) => this.breaking(clue, digits));
  }

  write(): string {
    return this.clues.map(spell).join("");
  }

  /** The clues come in one order and direction, so that `canonical` finds equal puzzles equal. */
  turned(turn: Turn): Clues {
    const { size, regions } = this;
    const clues = this.clues.map(({ rule, cells, value, digits }) => {
      const moved = cells.map((cell) => turn.targets[cell]!);
      const ordered = (turn.reversed && CLUES[rule].reversed?.(moved)) || moved;
      const swapped = digits.map((digit) => (turn.reversed ? size + 1 - digit : digit));
      return { rule, cells: inOneOrder(rule, ordered, size), value, digits: swapped.sort(rising) };
    });
    const spelt = new Map(clues.map((clue) => [spell(clue), clue]));
    const sorted = [...spelt.keys()].sort().map((text) => plainOf(spelt.get(text)!));
    return new Clues(sorted, size, regions && turnedRegions(regions, turn));
  }

  draw({ under, over }: Pens): Figure[] {
    const figures = LAYERS.flatMap((layer) => {
      const inks = layer === "mark" ? over : under;
      if (!inks) return [];
      const own = this.clues.flatMap((clue) => {
        const { look } = CLUES[clue.rule];
        return look.layer === layer ? look.draw(new Brush(inks), clue, this) : [];
      });
      // One clue's shade must not hide another's outline.
      return layer === "shade" ? own.sort((a, b) => +("stroke" in a) - +("stroke" in b)) : own;
    });
    return [{ x: 0, y: 0, scale: 0.01, figures }];
  }

  override room(): Room {
    const roomOf = (clue: WholeClue) => CLUES[clue.rule].look.room?.(clue, this) ?? {};
    return (this.knownRoom ??= joinRooms(this.clues.map(roomOf)));
  }

  phrasesAt(cell: number): Phrase[] {
    return this.clues
      .filter(({ cells }) => cells.includes(cell))
      .map((clue) => CLUES[clue.rule].look.phrase(clue, cell, this));
  }

  areas(): Area[] {
    return this.clues.flatMap((clue) => CLUES[clue.rule].areas?.(clue, this) ?? []);
  }

  giveTo(kernel: KernelInput): void {
    const addPair: TakePair = (first, second, allows) => kernel.addPair(first, second, allows);
    for (const clue of this.clues) {
      const kind = CLUES[clue.rule];
      kind.pairs?.(clue, this, addPair);
      kind.giveTo?.(kernel, clue, this);
    }
  }
}
