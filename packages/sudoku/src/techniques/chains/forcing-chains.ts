import { lowest, sizeOf } from "../../geometry/bits.ts";
import { BarrenDigits } from "../../logic/barren-digits.ts";
import type { Finding, MarkInference } from "../../logic/finding.ts";
import { digitOf, type Grid, markOf } from "../../logic/grid.ts";
import type { Technique } from "../../logic/techniques.ts";
import { chainPattern, off, on, proving } from "./chain.ts";
import { Consequences, type Reach } from "./consequences.ts";

/** The forms of argument. Between proofs of one size, the earlier form is preferred. */
const FORMS = ["either-way", "every-digit", "every-place", "contradiction"] as const;
type Form = (typeof FORMS)[number];

/** By size. They are reused between searches, as a hard puzzle follows tens of thousands of assumptions. */
const pools: Consequences[][] = [];
const agreed = /* @__PURE__ */ new Int16Array(16 * 256);

/** Looks for the conclusion with the smallest proof among chains of one reach. */
class Search {
  best: Finding | undefined;
  /** If set, it gets the smallest proof of every conclusion, and no `best` is kept. */
  listed: Map<number, { cost: number; finding: Finding }> | undefined;
  private bestCost = Infinity;
  private readonly ifTrue = new Map<number, Consequences>();
  private readonly grid: Grid;
  private readonly reach: Reach;
  private readonly name: (form: Form) => Technique;

  constructor(grid: Grid, reach: Reach, name: (form: Form) => Technique) {
    this.grid = grid;
    this.reach = reach;
    this.name = name;
  }

  tryCell(cell: number): void {
    const { grid, reach } = this;
    const marks = grid.marks([cell], ~0);
    if (marks.length < (reach.dynamic ? 2 : 3)) return;
    for (const mark of marks) {
      if ((reach.digits & (1 << digitOf(mark))) === 0) continue;
      if (reach.dynamic) this.tryBothWays(mark, reach.inCells && marks.length > 2);
      if (reach.inCells) this.tryUnits(cell, digitOf(mark));
    }
    if (reach.inCells) this.tryAgreement("every-digit", this.assumeEach(marks));
  }

  private spare(index: number): Consequences {
    const { shape } = this.grid;
    return ((pools[shape.size] ??= [])[index] ??= new Consequences(shape));
  }

  private assumeEach(marks: number[]): Consequences[] {
    return marks.map((mark) => {
      let found = this.ifTrue.get(mark);
      if (!found) {
        found = this.spare(this.ifTrue.size + 1);
        this.ifTrue.set(mark, found.follow(this.grid, on(mark), this.reach));
      }
      return found;
    });
  }

  private tryBothWays(mark: number, compare: boolean): void {
    const ifFalse = this.spare(0).follow(this.grid, off(mark), this.reach);
    const cases = [...this.assumeEach([mark]), ifFalse];
    for (const one of cases) {
      if (!one.absurd) continue;
      const clashing = [one.size, one.entryOf(one.nodes[one.size]! ^ 1)];
      this.offer("contradiction", one.nodes[0]! ^ 1, [one, one], clashing);
    }
    if (compare) this.tryAgreement("either-way", cases);
  }

  /** The units in which this cell is the digit's first place. */
  private tryUnits(cell: number, digit: number): void {
    const { grid } = this;
    for (let side = 0; side < grid.shape.sides; side++) {
      const unit = grid.shape.unitOf(cell, side);
      const places = grid.placesOf(unit, digit);
      if (1 << lowest(places) !== grid.shape.placeOf(cell, side)) continue;
      const marks = grid.shape.cellsAt(unit, places).map((other) => markOf(other, digit));
      this.tryAgreement("every-place", this.assumeEach(marks), unit);
    }
  }

  /** One of the cases is so, and therefore whatever follows from all of them. */
  private tryAgreement(form: Form, cases: Consequences[], unit?: number): void {
    const { nodes, size } = cases[0]!;
    const other = cases[cases.length - 1]!;
    let count = 0;
    for (let entry = 0; entry < size; entry++) {
      // Few follow in another case too. The sign bit keeps those, and spares a branch.
      agreed[count] = nodes[entry]!;
      count += ~other.entryOf(nodes[entry]!) >>> 31;
    }
    // Placements are offered before eliminations.
    for (let state = 1; state >= 0; state--) {
      for (let i = 0; i < count; i++) {
        const node = agreed[i]!;
        if ((node & 1) !== state || leastProof(cases, node) * FORMS.length >= this.bestCost)
          continue;
        this.offer(form, node, cases, entriesOf(cases, node), unit);
      }
    }
  }

  private offer(
    form: Form,
    conclusion: number,
    cases: Consequences[],
    entries: number[],
    unit?: number,
  ): void {
    const limit = this.bestCost / FORMS.length;
    let nodes = 0;
    for (let i = 0; i < cases.length && nodes <= limit; i++) {
      nodes += cases[i]!.weigh(entries[i]!, limit - nodes);
    }
    const cost = nodes * FORMS.length + FORMS.indexOf(form);
    if (cost >= (this.listed?.get(conclusion)?.cost ?? this.bestCost)) return;
    const chains: MarkInference[][] = cases.map((one, i) => one.proofOf(entries[i]!));
    const finding = proving(this.name(form), conclusion, nodes, () => ({
      ...chainPattern(chains),
      variant: form,
      units: { base: unit === undefined ? [] : [unit] },
    }));
    if (this.listed) this.listed.set(conclusion, { cost, finding });
    else [this.best, this.bestCost] = [finding, cost];
  }
}

/** A lower bound on the nodes that prove a node in every case; infinite if it fails in one. */
function leastProof(cases: Consequences[], node: number): number {
  let nodes = 0;
  for (let i = cases.length - 1; i >= 0; i--) {
    const entry = cases[i]!.entryOf(node);
    if (entry < 0) return Infinity;
    nodes += cases[i]!.depth[entry]!;
  }
  return nodes;
}

const entriesOf = (cases: Consequences[], node: number) => cases.map((one) => one.entryOf(node));

type Namer = (form: Form) => Technique;

function smallest(grid: Grid, reach: Reach, name: Namer, listing = false): Finding[] {
  const search = new Search(grid, reach, name);
  if (listing) search.listed = new Map();
  for (let cell = 0; cell < grid.shape.cellCount; cell++) search.tryCell(cell);
  if (search.listed) return [...search.listed.values()].map(({ finding }) => finding);
  return search.best ? [search.best] : [];
}

const barrenForNishio = /* @__PURE__ */ new BarrenDigits();

/** Contradictions within a single digit. */
export function nishio(grid: Grid, listing = false): Finding[] {
  const digits = barrenForNishio.freshIn(grid);
  const reach = { inCells: false, dynamic: true, techniques: false, digits };
  const found = smallest(grid, reach, () => "nishio", listing);
  // A cell with one candidate is not tried, and so says nothing of that digit.
  const isWhole = grid.digits.every((mask) => sizeOf(mask) !== 1);
  if (found.length === 0 && isWhole) barrenForNishio.add(grid, digits);
  return found;
}

export const multipleChains = (grid: Grid, listing = false) =>
  smallest(
    grid,
    { inCells: true, dynamic: false, techniques: false, digits: ~0 },
    (form) => (form === "every-digit" ? "cell-forcing-chains" : "region-forcing-chains"),
    listing,
  );

export const dynamicChains = (grid: Grid, techniques: boolean) =>
  smallest(grid, { inCells: true, dynamic: true, techniques, digits: ~0 }, () =>
    techniques ? "dynamic-forcing-chains-plus" : "dynamic-forcing-chains",
  );
