import type { Candidate, CellRole, UnitRole } from "ninedots-sudoku";
import type { Step } from "ninedots-sudoku/variants";
import { cellName, digitsOf, distinct, groupName, inUnits, list, setNameIn } from "./phrases.ts";
import { capitalised, symbol, symbols, type Translate } from "./phrases.ts";

/** Every value that a technique's sentence may name. */
export function paramsOf(step: Step, t: Translate): Record<string, string | number> {
  const cells = (role: CellRole) => step.cells.filter((cell) => cell.role === role).map(cellName);
  const marked = (role: string) => step.candidates.filter((candidate) => candidate.role === role);
  const inRole = (role: UnitRole) =>
    inUnits(
      step.units.filter((unit) => unit.role === role),
      t,
    );
  const statement = (one: (Candidate & { on: boolean }) | undefined) =>
    one
      ? t(`teacher.is.${one.on ? "on" : "off"}`, {
          cell: cellName(one),
          digit: symbol(one.digit, t),
        })
      : "";
  const [result] = [...step.placements, ...step.eliminations];
  const inHelpers = () => marked("pattern").filter((c) => cells("helper").includes(cellName(c)));
  const chain = step.chains[0] ?? [];
  const clash = chain.at(-1);
  const coloured = (colour: number) => list(marked(`colour-${colour}`).map(cellName), t);
  const [start = [], end = []] = [step.links[0]?.from, step.links.at(-1)?.to];
  const makers: Record<string, () => string | number> = {
    cell: () => cellName(result!),
    digit: () => symbol(result!.digit, t),
    digits: () => symbols(step.digits, t),
    digitsOr: () => symbols(step.digits, t, "or"),
    total: () => step.arithmetic?.total ?? "",
    sum: () => String(step.arithmetic?.sum ?? "").replace("-", "−"),
    added: () => cells("pattern").join(" + "),
    subtracted: () => cells("helper").join(" − "),
    holders: () => list(distinct(marked("pattern").map(cellName)), t, "or"),
    struck: () =>
      list(
        step.eliminations.map((one) => statement({ ...one, on: true })),
        t,
        "or",
      ),
    x: () => symbol(step.digits.at(step.digits.length > 3 ? -2 : 0), t),
    y: () => symbol(step.digits[1], t),
    z: () => symbol(step.digits.at(-1), t),
    count: () => cells("pattern").length,
    cells: () => list(cells("pattern"), t),
    cellsOr: () => list(cells("pattern"), t, "or"),
    first: () => cells("pattern")[0] ?? "",
    second: () => cells("pattern")[1] ?? "",
    loop: () => list([...cells("pattern"), ...cells("extra")].sort(), t),
    pivot: () => list(cells("pivot"), t, "or"),
    witnesses: () => list(cells("witness"), t),
    helpers: () => list(cells("helper"), t),
    helperDigits: () => symbols([...digitsOf(inHelpers()), ...setDigits(step)], t),
    extraCells: () => list(distinct(marked("extra").map(cellName)), t, "or"),
    extraDigits: () => symbols(digitsOf(marked("extra")), t, "or"),
    locked: () => symbol((step.links[0]?.from[0] ?? marked("pattern")[0])?.digit, t),
    inBase: () => inRole("base"),
    InBase: () => capitalised(inRole("base")),
    inCover: () => inRole("cover"),
    inTarget: () => inRole("target"),
    assumption: () => statement(chain[0]),
    assumed: () => symbol(chain[0]?.digit, t),
    outcome: () => statement(clash),
    clashCell: () => (clash ? cellName(clash) : ""),
    clashDigit: () => symbol(clash?.digit, t),
    roof: () => list(cells("extra"), t),
    helpersOr: () => list(cells("helper"), t, "or"),
    inLine: () => inUnits(step.units.slice(0, 1), t),
    inBox: () => inUnits(step.units.slice(1, 2), t),
    blue: () => coloured(1),
    orange: () => coloured(2),
    green: () => coloured(3),
    purple: () => coloured(4),
    tie: () => symbol(step.digits[0], t),
    lastSet: () => setNameIn((step.sets?.length ?? 1) - 1, t),
    setA: () => setNameIn(0, t),
    setB: () => setNameIn(1, t),
    start: () => groupName(start),
    startDigit: () => symbol(start[0]?.digit, t),
    end: () => groupName(end),
    endDigit: () => symbol(end[0]?.digit, t),
  };
  // A sentence names only a few of them, so each is worded when it is read.
  const get = (_: object, name: string) => makers[name]?.();
  return new Proxy<object>(makers, { get }) as Record<string, string | number>;
}

/** The digits that the cells of a rectangle or BUG bring to a set with its helpers. */
const setDigits = (step: Step) =>
  step.variant === "type-3-hidden"
    ? step.digits
    : digitsOf(step.candidates.filter((candidate) => candidate.role === "extra"));
