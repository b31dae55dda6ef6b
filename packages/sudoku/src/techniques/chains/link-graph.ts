import { lowest } from "../../geometry/bits.ts";
import { perShape, type Shape } from "../../geometry/shape.ts";
import type { MarkInference } from "../../logic/finding.ts";
import { cellOf, digitOf, type Grid, markOf } from "../../logic/grid.ts";
import { candidateIn, isOn } from "./chain.ts";

/**
 * A tally is `ONE` for each member of a group, plus the members' numbers. One subtraction then
 * takes a member out, and the tally of a group with one member left names it.
 */
export const ONE = 1 << 20;

/** The only member of a group with this tally, or 0. It has no branch to mispredict. */
export const soleIn = (tally: number): number => (tally - ONE) & ((((tally >> 20) ^ 1) - 1) >> 31);

/** More than the number of any candidate. */
export const candidatesOn = ({ size, cellCount }: Shape): number => size * cellCount + 1;

/**
 * A grid's candidates, numbered from 1 in reading order, and how they bear on each other. A group
 * is a cell's candidates or a digit's in a unit: exactly one member is true.
 */
export class LinkGraph {
  readonly shape: Shape;
  /** It goes up whenever another grid is read. */
  version = 0;
  /** The last candidate. */
  count = 0;
  readonly marks: Int16Array;
  /** The candidate that each mark is. */
  readonly numbers: Int16Array;
  /** Each candidate has `width` groups: its cell's, and one for each side, or -1 where it has no unit. */
  readonly width: number;
  readonly groups: Int16Array;
  readonly tallies: Int32Array;
  /** From `16 * group` on, in order. */
  readonly members: Int16Array;
  /** What a true candidate rules out, from its `start` to the next one's. Those in its cell come before `unitStart`. */
  readonly rivals: Int16Array;
  readonly start: Int32Array;
  readonly unitStart: Int32Array;
  private readonly digits: Uint32Array;
  private readonly listedFor: Int16Array;

  constructor(shape: Shape) {
    const { size, cellCount, units, sides, peers } = shape;
    const most = candidatesOn(shape);
    const groupCount = cellCount + units.length * size;
    this.shape = shape;
    this.marks = new Int16Array(most);
    this.numbers = new Int16Array(markOf(cellCount, 1));
    this.width = sides + 1;
    this.groups = new Int16Array(most * this.width);
    this.tallies = new Int32Array(groupCount);
    this.members = new Int16Array(groupCount * 16);
    this.rivals = new Int16Array(size * peers.reduce((sum, own) => sum + own.length + size, 0));
    this.start = new Int32Array(most + 1);
    this.unitStart = new Int32Array(most);
    this.digits = new Uint32Array(cellCount);
    this.listedFor = new Int16Array(most);
  }

  /** Each family of chains asks in its turn, and only the first has to wait. */
  read(grid: Grid): this {
    const { digits } = this;
    let cell = 0;
    while (cell < digits.length && digits[cell] === grid.digits[cell]) cell++;
    if (cell === digits.length) return this;
    digits.set(grid.digits);
    this.version++;
    this.listGroups();
    this.listRivals();
    return this;
  }

  sizeOf(group: number): number {
    return this.tallies[group]! >> 20;
  }

  /** The group of a candidate's cell. */
  cellOf(candidate: number): number {
    return this.groups[candidate * this.width]!;
  }

  /** The unit of a group that is not a cell's. */
  unitOf(group: number): number {
    return Math.floor((group - this.shape.cellCount) / this.shape.size);
  }

  statementOf(node: number): Pick<MarkInference, "mark" | "on"> {
    return { mark: this.marks[candidateIn(node)]!, on: isOn(node) };
  }

  reasonIn(group: number): MarkInference["reason"] {
    return group < this.shape.cellCount ? "cell" : this.shape.areas[this.unitOf(group)]!.kind;
  }

  /** Why one node follows from another alone. */
  reasonBetween(from: number, to: number): MarkInference["reason"] {
    const { groups, width, shape } = this;
    const [a, b] = [candidateIn(from), candidateIn(to)];
    for (let i = 0; i < width; i++) {
      const group = groups[a * width + i]!;
      if (group < 0 || group !== groups[b * width + i]) continue;
      if (!isOn(to) || this.sizeOf(group) === 2) return this.reasonIn(group);
    }
    return shape.areas[shape.areaWith(this.cellOf(a), this.cellOf(b))]!.kind;
  }

  private listGroups(): void {
    const { shape, digits, marks, numbers, groups, width, tallies, members } = this;
    const { size, cellCount } = shape;
    tallies.fill(0);
    let count = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      for (let rest = digits[cell]!; rest !== 0; rest &= rest - 1) {
        const mark = markOf(cell, lowest(rest));
        numbers[mark] = ++count;
        marks[count] = mark;
        groups[count * width] = cell;
        for (let i = 4; i < width; i++) groups[count * width + i] = -1;
        members[16 * cell + this.sizeOf(cell)] = count;
        tallies[cell]! += ONE + count;
      }
    }
    this.count = count;
    for (let unit = 0; unit < shape.units.length; unit++) {
      const side = shape.sideOf(unit);
      for (let place = 0; place < size; place++) {
        const cell = shape.cellAt(unit, place);
        for (let rest = digits[cell]!; rest !== 0; rest &= rest - 1) {
          const candidate = numbers[markOf(cell, lowest(rest))]!;
          const group = cellCount + unit * size + lowest(rest) - 1;
          groups[candidate * width + side + 1] = group;
          members[16 * group + this.sizeOf(group)] = candidate;
          tallies[group]! += ONE + candidate;
        }
      }
    }
  }

  private listRivals(): void {
    const { groups, width, members, rivals, listedFor, count } = this;
    listedFor.fill(0, 0, count + 1);
    let size = 0;
    for (let candidate = 1; candidate <= count; candidate++) {
      this.start[candidate] = size;
      listedFor[candidate] = candidate;
      for (let i = 0; i < width; i++) {
        const group = groups[candidate * width + i]!;
        if (group < 0) continue;
        for (let j = 16 * group, end = j + this.sizeOf(group); j < end; j++) {
          // It is written in any case, and kept only if it is new: a branch would be mispredicted.
          const rival = (rivals[size] = members[j]!);
          size += (listedFor[rival]! - candidate) >>> 31;
          listedFor[rival] = candidate;
        }
        if (i === 0) this.unitStart[candidate] = size;
      }
      const mark = this.marks[candidate]!;
      const mates = this.shape.mates[cellOf(mark)]!;
      for (let i = 0; i < mates.length; i++) {
        if ((this.digits[mates[i]!]! & (1 << digitOf(mark))) === 0) continue;
        const rival = this.numbers[markOf(mates[i]!, digitOf(mark))]!;
        if (listedFor[rival] !== candidate) rivals[size++] = rival;
        listedFor[rival] = candidate;
      }
    }
    this.start[count + 1] = size;
  }
}

const graphOn = /* @__PURE__ */ perShape((shape) => new LinkGraph(shape));

/** It is written over when another grid of that shape is asked about. */
export const linkGraphOf = (grid: Grid): LinkGraph => graphOn(grid.shape).read(grid);
