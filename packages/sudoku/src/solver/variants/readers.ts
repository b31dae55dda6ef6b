// Sums, sandwiches and the like, as the relations and readers that the kernel's tables are made from.
import type { Reader, Relation } from "../../geometry/rule.ts";

function kept<Made>(make: (...values: number[]) => Made): (...values: number[]) => Made {
  const made = new Map<string, Made>();
  return (...values) => {
    if (!made.has(`${values}`)) made.set(`${values}`, make(...values));
    return made.get(`${values}`)!;
  };
}

export const choice = kept<Reader>(
  (...digits) =>
    (_, digit) =>
      digits.includes(digit) ? 0 : null,
);
export const near = kept<Relation>((length) => (a, b) => a !== b && Math.abs(a - b) < length);
export const sum = kept<Reader>((total, against) => (before, digit, place, length) => {
  const reached = place < against ? before - digit : before + digit;
  return reached > total || (place === length - 1 && reached < total) ? null : reached;
});
export const between: Reader = (ends, digit, place) => {
  if (place < 2) return ends * 32 + digit;
  return ((ends >> 5) - digit) * (digit - (ends & 31)) > 0 ? ends : null;
};
export const sandwich = kept<Reader>((total, size) => (state, digit, place, length) => {
  const next =
    digit === 1 || digit === size ? state + 1 : state % 4 === 1 ? state + 4 * digit : state;
  const end = 4 * total + 2;
  return next % 4 > 2 || next > end || (place === length - 1 && next !== end) ? null : next;
});
export const holding = kept<Reader>((...digits) => (held, digit, place, length) => {
  const at = digits.findIndex((own, index) => own === digit && !((held >> index) & 1));
  const next = at < 0 ? held : held | (1 << at);
  return place === length - 1 && next !== 2 ** digits.length - 1 ? null : next;
});
