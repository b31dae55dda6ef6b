import type { UnitKind } from "../geometry/cells.ts";
import { CLASSIC, type Shape, unitsOf } from "../geometry/shape.ts";
import { lowest } from "../geometry/bits.ts";

export type AnyUnitKind = UnitKind | "region" | "diagonal" | "cage";

/** The ways in which units run through a cell. Its box or region is side 0. */
export const [ALONG_ROW, ALONG_COLUMN] = [1, 2];
const SIDES = 5;

/**
 * What techniques need to know of a grid of any size and rules. A unit is a number: rows come first,
 * then columns, regions and diagonals. A place is a cell's index within a unit.
 */
export class Layout {
  readonly shape: Shape;
  readonly size: number;
  readonly cellCount: number;
  /** Every digit, and every place, as a mask. */
  readonly allDigits: number;
  readonly allPlaces: number;
  readonly units: readonly (readonly number[])[];
  /** Regions, then columns, rows and diagonals. The order decides among equally easy steps. */
  readonly searchOrder: readonly number[];
  /** 3, or 5 with diagonals. */
  readonly sides: number;
  /** For each cell, the others in its cage. */
  readonly mates: readonly (readonly number[])[];
  private readonly unitCells: Uint8Array;
  /** A cell that is off a diagonal has, on that side, no place in a unit beyond the last. */
  private readonly cellUnits: Uint8Array;
  private readonly cellPlaces: Uint16Array;
  private readonly crossings: Uint16Array;
  private readonly sight: Uint8Array;

  constructor(shape: Shape) {
    const { size, cages, peers } = shape;
    const [units, cellCount] = [unitsOf(shape), size * size];
    this.shape = shape;
    this.size = size;
    this.cellCount = cellCount;
    this.allPlaces = (1 << size) - 1;
    this.allDigits = this.allPlaces << 1;
    this.units = units;
    this.sides = shape.diagonals ? SIDES : 3;
    this.searchOrder = units.map((_, i) => (i < 3 * size ? 2 * size - i + 2 * (i % size) : i));

    this.unitCells = new Uint8Array(units.length * 16);
    this.cellUnits = new Uint8Array(cellCount * SIDES).fill(units.length);
    this.cellPlaces = new Uint16Array(cellCount * SIDES);
    units.forEach((cells, unit) => {
      this.unitCells.set(cells, unit * 16);
      cells.forEach((cell, place) => {
        this.cellUnits[cell * SIDES + this.sideOf(unit)] = unit;
        this.cellPlaces[cell * SIDES + this.sideOf(unit)] = 1 << place;
      });
    });
    this.crossings = new Uint16Array(units.length * 64);
    units.forEach((cells, unit) => {
      cells.forEach((cell, place) => {
        for (let side = 0; side < this.sides; side++) {
          if (this.placeOf(cell, side) === 0) continue;
          this.crossings[unit * 64 + this.unitOf(cell, side)]! |= 1 << place;
        }
      });
    });

    this.sight = new Uint8Array(cellCount * cellCount);
    peers.forEach((seen, cell) =>
      seen.forEach((peer) => (this.sight[cell * cellCount + peer] = 1)),
    );
    const mates = peers.map((): number[] => []);
    for (const { cells } of cages) {
      for (const cell of cells) mates[cell] = cells.filter((other) => other !== cell);
    }
    this.mates = mates;
  }

  sideOf(unit: number): number {
    const kind = Math.floor(unit / this.size);
    return kind < 3 ? (kind + 1) % 3 : unit - 3 * this.size + 3;
  }

  /** Cages are numbered on from the last unit, so that a step can point at one. */
  nameOf(unit: number): { kind: AnyUnitKind; index: number } {
    if (unit >= this.units.length) return { kind: "cage", index: unit - this.units.length };
    const kinds = ["row", "column", this.shape.jigsaw ? "region" : "box", "diagonal"] as const;
    return { kind: kinds[Math.floor(unit / this.size)]!, index: unit % this.size };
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
    return this.cellUnits[cell * SIDES + side]!;
  }

  /** The cell's place in that unit, as a mask. */
  placeOf(cell: number, side: number): number {
    return this.cellPlaces[cell * SIDES + side]!;
  }

  /** The places of a unit that lie in another too. */
  shared(unit: number, other: number): number {
    return this.crossings[unit * 64 + other]!;
  }

  sees(cell: number, other: number): boolean {
    return this.sight[cell * this.cellCount + other] === 1;
  }

  seeingAll(cells: readonly number[]): number[] {
    return this.shape.peers[cells[0]!]!.filter((peer) =>
      cells.every((cell) => this.sees(cell, peer)),
    );
  }
}

export const CLASSIC_LAYOUT = /* @__PURE__ */ new Layout(CLASSIC);
