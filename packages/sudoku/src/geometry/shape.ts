// The geometry of a grid of any size and rules: its units, and which cells see each other.
// Play, techniques, generators and drawings all ask it.
import { lowest } from "./bits.ts";
import { type CellSet, setOf } from "./cell-set.ts";
import { boxesOf, cellsByPart, columnOf, rowOf, type Size, upTo } from "./cells.ts";
import type { Area, AreaKind, Rule, Words } from "./rule.ts";

/** The ways in which units run through a cell. Each further unit, such as a diagonal, is a side of its own. */
export const [IN_BOX, ALONG_ROW, ALONG_COLUMN] = [0, 1, 2];

/** The most that the tables of units have room for. Any more count as areas that are no units. */
const MOST_UNITS = 63;

const hasSum = (area: Area): area is Required<Area> => area.sum !== undefined;

/**
 * An area is known by its number: rows come first, then columns, boxes or regions, further units,
 * the cages, and last any others. A place is a cell's index within a unit.
 */
export class Shape {
  readonly size: Size;
  readonly rules: readonly Rule[];
  readonly words: Words | undefined;
  /** Set if the puzzle has a rule that the engine lacks. Then only its rows, columns and regions bind. */
  readonly drawnOnly: Rule["drawnOnly"];
  /** The 9 × 9 with no further rule. */
  readonly isClassic: boolean;
  readonly cellCount: number;
  /** Every digit, and every place, as a mask. */
  readonly allDigits: number;
  readonly allPlaces: number;
  readonly areas: readonly Area[];
  /** The cells of each area that holds every digit. */
  readonly units: readonly (readonly number[])[];
  readonly cages: readonly Required<Area>[];
  /** Each cell's box or region, and whether they are other than boxes. */
  readonly regions: readonly number[];
  readonly jigsaw: boolean;
  /** Regions, then columns, rows and further units. The order decides among equally easy steps. */
  readonly searchOrder: readonly number[];
  readonly sides: number;
  /** For each cell, the others that may not hold the same digit; and of those, the ones in an area that is no unit. */
  readonly peers: readonly (readonly number[])[];
  readonly mates: readonly (readonly number[])[];
  private readonly unitCells: Uint8Array;
  /** A cell that has no unit on some side has, on that side, no place in a unit beyond the last. */
  private readonly cellUnits: Uint8Array;
  private readonly cellPlaces: Uint16Array;
  private readonly crossings: Uint16Array;
  private readonly sight: Uint8Array;
  private knownPeerSets: CellSet[] | undefined;

  constructor(size: Size, rules: readonly Rule[] = [], words?: Words) {
    const cells = upTo(size * size);
    this.drawnOnly = rules.find((rule) => rule.drawnOnly)?.drawnOnly;
    const own = rules
      .flatMap((rule) => rule.areas())
      .filter(({ kind }) => !this.drawnOnly || kind === "region");
    const regions = own.filter(({ kind }) => kind === "region");
    const partition = (kind: AreaKind, parts: number[]) =>
      cellsByPart(parts, size).map((part) => ({ kind, cells: part }));
    const rows = cells.map((cell) => rowOf(cell, size));
    const columns = cells.map((cell) => columnOf(cell, size));
    const others = own.filter((area) => area.kind !== "region" && !hasSum(area));
    const units = [
      ...partition("row", rows),
      ...partition("column", columns),
      ...(regions.length > 0 ? regions : partition("box", boxesOf(size))),
      ...others.filter(({ cells }) => cells.length === size),
    ].slice(0, MOST_UNITS);
    this.size = size;
    this.rules = rules;
    this.words = words;
    this.isClassic = size === 9 && rules.length === 0;
    this.cellCount = cells.length;
    this.allPlaces = (1 << size) - 1;
    this.allDigits = this.allPlaces << 1;
    this.units = units.map((unit) => unit.cells);
    this.cages = own.filter(hasSum);
    this.areas = [...units, ...this.cages, ...others.filter((area) => !units.includes(area))];
    this.jigsaw = regions.length > 0;
    this.sides = units.length - 3 * size + 3;
    this.searchOrder = units.map((_, i) => (i < 3 * size ? 2 * size - i + 2 * (i % size) : i));

    this.unitCells = new Uint8Array(units.length * 16);
    this.cellUnits = new Uint8Array(this.sides * 256).fill(units.length);
    this.cellPlaces = new Uint16Array(this.sides * 256);
    this.crossings = new Uint16Array(units.length * 64);
    this.indexUnits();
    this.regions = cells.map((cell) => this.unitOf(cell, IN_BOX) - 2 * size);

    this.sight = new Uint8Array(cells.length ** 2);
    this.peers = this.findPeers();
    const mates = cells.map((): number[] => []);
    for (const { cells } of this.areas.slice(units.length)) {
      for (const cell of cells) mates[cell]!.push(...cells.filter((other) => other !== cell));
    }
    this.mates = mates;
  }

  private indexUnits(): void {
    this.units.forEach((cells, unit) => {
      const side = this.sideOf(unit);
      cells.forEach((cell, place) => {
        this.unitCells[unit * 16 + place] = cell;
        this.cellUnits[side * 256 + cell] = unit;
        this.cellPlaces[side * 256 + cell] = 1 << place;
      });
    });
    this.units.forEach((cells, unit) => {
      cells.forEach((cell, place) => {
        for (let side = 0; side < this.sides; side++) {
          if (this.placeOf(cell, side) === 0) continue;
          this.crossings[unit * 64 + this.unitOf(cell, side)]! |= 1 << place;
        }
      });
    });
  }

  /** Their order decides among equal steps: reading order on a classic grid, and else area by area. */
  private findPeers(): number[][] {
    const peers = upTo(this.cellCount).map((): number[] => []);
    for (const { cells } of this.areas) {
      for (const cell of cells) {
        for (const other of cells) {
          if (other === cell || this.sees(cell, other)) continue;
          this.sight[cell * this.cellCount + other] = 1;
          peers[cell]!.push(other);
        }
      }
    }
    return this.isClassic ? peers.map((own) => own.sort((a, b) => a - b)) : peers;
  }

  get peerSets(): readonly CellSet[] {
    return (this.knownPeerSets ??= this.peers.map((peers) => setOf(peers, this.cellCount)));
  }

  sideOf(unit: number): number {
    const kind = Math.floor(unit / this.size);
    return kind < 3 ? (kind + 1) % 3 : unit - 3 * this.size + 3;
  }

  /** An area as steps name it: its kind, and its number among those of that kind. */
  nameOf(area: number): { kind: AreaKind; index: number } {
    const { kind } = this.areas[area]!;
    return { kind, index: this.areas.slice(0, area).filter((other) => other.kind === kind).length };
  }

  cellsOf({ kind, index }: { kind: AreaKind; index: number }): readonly number[] {
    return this.areas.filter((area) => area.kind === kind)[index]!.cells;
  }

  cellAt(unit: number, place: number): number {
    return this.unitCells[unit * 16 + place]!;
  }

  cellsAt(unit: number, places: number): number[] {
    const cells = [];
    for (let rest = places; rest !== 0; rest &= rest - 1)
      cells.push(this.cellAt(unit, lowest(rest)));
    return cells;
  }

  unitOf(cell: number, side: number): number {
    return this.cellUnits[side * 256 + cell]!;
  }

  /** The cell's place in that unit, as a mask. */
  placeOf(cell: number, side: number): number {
    return this.cellPlaces[side * 256 + cell]!;
  }

  isIn(cell: number, unit: number): boolean {
    return this.unitOf(cell, this.sideOf(unit)) === unit;
  }

  /** The units that hold all of the cells, side by side. */
  unitsWith(cells: readonly number[]): number[] {
    const units = [];
    for (let side = 0; side < this.sides; side++) {
      const unit = this.unitOf(cells[0]!, side);
      const holds = (cell: number) => this.unitOf(cell, side) === unit;
      if (unit < this.units.length && cells.every(holds)) units.push(unit);
    }
    return units;
  }

  /** The first area that is no unit and holds two mates. */
  areaWith(cell: number, mate: number): number {
    return this.areas.findIndex(
      ({ cells }, area) =>
        area >= this.units.length && cells.includes(cell) && cells.includes(mate),
    );
  }

  /** The places of a unit that lie in another too. */
  shared(unit: number, other: number): number {
    return this.crossings[unit * 64 + other]!;
  }

  sees(cell: number, other: number): boolean {
    return this.sight[cell * this.cellCount + other] === 1;
  }

  seeingAll(cells: readonly number[]): number[] {
    return this.peers[cells[0]!]!.filter((peer) => cells.every((cell) => this.sees(cell, peer)));
  }
}

export const CLASSIC = /* @__PURE__ */ new Shape(9);

/** Works something out once for each shape. */
export function perShape<Value>(make: (shape: Shape) => Value): (shape: Shape) => Value {
  const made = new WeakMap<Shape, Value>();
  return (shape) => {
    if (!made.has(shape)) made.set(shape, make(shape));
    return made.get(shape)!;
  };
}
