// Side by side, digits never differ by 1.
import { areConsecutive } from "./dots.ts";
import type { ClueKind } from "./kind.ts";
import { SIDE_BY_SIDE, stepsApart } from "./pairs.ts";
import { UNSEEN } from "./look.ts";

const areApart = (first: number, second: number) => !areConsecutive(first, second);

export const nonConsecutive: ClueKind = {
  letter: "Z",
  form: "everywhere",
  keeps: "order",
  pairs: (_, { size }, take) =>
    stepsApart(SIDE_BY_SIDE, size, (first, second) => take(first, second, areApart)),
  look: UNSEEN,
};
