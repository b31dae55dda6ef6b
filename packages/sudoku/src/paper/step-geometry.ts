// Where the parts of a drawn step lie.
import { placeOf } from "../geometry/cells.ts";
import { notesGrid } from "../geometry/notes-grid.ts";
import { outlineOf } from "../geometry/outline.ts";
import type { AreaKind } from "../geometry/rule.ts";
import type { Shape } from "../geometry/shape.ts";
import type { AnyStep, Candidate, Link } from "../logic/step.ts";

/** The drawing's size of one cell. */
export const CELL = 100;
export const NOTE_RADIUS = 16;

interface Point {
  x: number;
  y: number;
}

/** The middle of a candidate, where the board's keypad of notes has it. */
export function pointOf({ row, col, digit }: Candidate, shape: Shape): Point {
  const { columns, rows, top, side, bottom } = notesGrid(shape);
  const across = (((digit - 1) % columns) + 0.5) / columns;
  const down = (Math.floor((digit - 1) / columns) + 0.5) / rows;
  return {
    x: (col + side + across * (1 - 2 * side)) * CELL,
    y: (row + top + down * (1 - top - bottom)) * CELL,
  };
}

type Unit = AnyStep["units"][number];

/** A path around a unit's or a cage's cells. */
export const areaOf = (unit: Unit, shape: Shape): string =>
  outlinePath(shape.cellsOf(unit), shape.size, 0.03);

/** A path around some cells. */
export const outlinePath = (cells: readonly number[], size: number, inset: number): string =>
  outlineOf(cells, size, inset)
    .map((loop) => `M${loop.map(([x, y]) => [x * CELL, y * CELL]).join("L")}z`)
    .join("");

/** How a single's filled cells shut its digit out: the empty cells that they see, and lines to those. */
export function shutOut(step: AnyStep, shape: Shape, digits: readonly number[]) {
  const centreOf = (cell: number) =>
    [cell % shape.size, Math.floor(cell / shape.size)].map((at) => (at + 0.5) * CELL);
  const inRole = (role: string) =>
    step.cells.filter((one) => one.role === role).map(({ row, col }) => row * shape.size + col);
  if (!step.technique.includes("hidden-single") || step.units.length === 0)
    return { crosses: [], beams: "" };
  const gaps = shape
    .cellsOf(step.units[0]!)
    .filter((cell) => !digits[cell] && !inRole("pattern").includes(cell));
  const pairs = inRole("witness").flatMap((witness) =>
    gaps
      .filter((gap) => shape.sees(witness, gap))
      .map((gap) => [centreOf(witness), centreOf(gap)] as const),
  );
  const straight = pairs.filter(([from, to]) => from[0] === to[0] || from[1] === to[1]);
  // The helpers are those that a clue keeps the digit out of.
  const crossed = [...pairs.map(([, gap]) => gap), ...inRole("helper").map(centreOf)];
  return {
    crosses: [...new Set(crossed.map((gap) => `M${gap}m-16-16l32 32m0-32l-32 32`))],
    beams: straight.map(([from, to]) => `M${from}L${to}`).join(""),
  };
}

export const candidateAt = (
  [cell, digit]: readonly [number, number],
  { size }: Shape,
): Candidate => ({
  ...placeOf(cell, size),
  digit,
});

/** Moves and scales what is drawn around the origin onto a note. */
export function ontoNote(note: Candidate, shape: Shape): string {
  const { x, y } = pointOf(note, shape);
  return `translate(${x} ${y}) scale(${notesGrid(shape).scale})`;
}

/** Joins the candidates that stand in a link as one group. */
export function bandsOf(links: AnyStep["links"], shape: Shape): string {
  const groups = links.flatMap(({ from, to }) => [from, to]).filter(({ length }) => length > 1);
  const points = (group: Candidate[]) =>
    group.map((one) => pointOf(one, shape)).map(({ x, y }) => [x, y]);
  return groups.map((group) => `M${points(group).join("L")}`).join("");
}

/** The two candidates, one of each group, that lie closest together. */
function nearestEnds({ from, to }: Pick<Link, "from" | "to">, shape: Shape): [Point, Point] {
  const apart = ([a, b]: [Point, Point]) => Math.hypot(a.x - b.x, a.y - b.y);
  return from
    .flatMap((a) => to.map((b): [Point, Point] => [pointOf(a, shape), pointOf(b, shape)]))
    .sort((first, second) => apart(first) - apart(second))[0]!;
}

/** Bowed, so that links along one line do not hide each other or the notes between their ends. */
function bowOf(link: Pick<Link, "from" | "to">, shape: Shape): [Point, Point, Point] {
  const side = shape.size * CELL;
  const overhang = ({ x, y }: Point) => Math.max(0, -x, -y, x - side, y - side);
  const [from, to] = nearestEnds(link, shape);
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = 0.1 + 24 / length;
  const [bend] = [bow, -bow]
    .map((side) => ({
      x: (from.x + to.x) / 2 + (to.y - from.y) * side,
      y: (from.y + to.y) / 2 - (to.x - from.x) * side,
    }))
    .sort((a, b) => overhang(a) - overhang(b)) as [Point, Point];
  const clearOf = ({ x, y }: Point) => {
    const share = (NOTE_RADIUS + 2) / Math.hypot(bend.x - x, bend.y - y);
    return { x: x + (bend.x - x) * share, y: y + (bend.y - y) * share };
  };
  return [clearOf(from), bend, clearOf(to)];
}

export function curveOf(link: Pick<Link, "from" | "to">, shape: Shape): string {
  const [from, bend, to] = bowOf(link, shape);
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

/** The arrowhead at the end of a link's curve. */
export function headOf(link: Link<AreaKind>, shape: Shape): string {
  const [, bend, to] = bowOf(link, shape);
  const scale = (link.strong ? 3 : 2.4) / Math.hypot(to.x - bend.x, to.y - bend.y);
  const [dx, dy] = [(to.x - bend.x) * scale, (to.y - bend.y) * scale];
  const corner = (ahead: number, aside: number) =>
    `${to.x + ahead * dx - aside * dy} ${to.y + ahead * dy + aside * dx}`;
  return `M${corner(1, 0)}L${corner(-5, 3)}L${corner(-5, -3)}z`;
}
