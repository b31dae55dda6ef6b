// Equal digits are never a knight's move apart, or a king's.
import type { Area } from "../../geometry/rule.ts";
import type { ClueKind } from "./kind.ts";
import { stepsApart } from "./pairs.ts";
import { UNSEEN } from "./look.ts";

type Steps = Parameters<typeof stepsApart>[0];

const neverApart = (letter: string, kind: "knight" | "king", steps: Steps): ClueKind => ({
  letter,
  form: "everywhere",
  keeps: "nothing",
  look: UNSEEN,
  areas(_, { size }) {
    const areas: Area[] = [];
    stepsApart(steps, size, (...cells) => areas.push({ kind, cells }));
    return areas;
  },
  giveTo: (kernel, _, { size }) =>
    stepsApart(steps, size, (first, second) => kernel.addPeers(first, second)),
});

// prettier-ignore
export const antiKnight = /* @__PURE__ */ neverApart("N", "knight", [[1, -2], [1, 2], [2, -1], [2, 1]]);

// A king's other moves stay within a row or a column.
// prettier-ignore
export const antiKing = /* @__PURE__ */ neverApart("K", "king", [[1, -1], [1, 1]]);
