// A whisper: neighbours on the line differ by its value or more.
import type { Relation } from "../../geometry/rule.ts";
import type { ClueKind } from "./kind.ts";
import { along } from "./pairs.ts";

const RELATIONS: Relation[] = [];
const apartBy = (least: number) =>
  (RELATIONS[least] ??= (first, second) => Math.abs(first - second) >= least);

export const whisper: ClueKind = {
  letter: "W",
  form: "line",
  value: { least: 1, usual: 5 },
  keeps: "order",
  pairs: ({ cells, value }, { size }, take) => along(cells, apartBy(Math.min(value, size)), take),
};
