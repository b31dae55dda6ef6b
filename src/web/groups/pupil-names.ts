// What the children of a class list will be called.
import { LIMITS } from "../../contract/constants.ts";
import type { Child, ClassList, LeftOut } from "./class-list.ts";

const keyOf = (name: string) => name.normalize("NFKC").toUpperCase().toLowerCase();
const fullName = ({ given, family }: Child) => `${given} ${family}`.trim();

/** "van der Berg" is under B. */
const withoutParticles = (family: string) => family.replace(/^(\p{Ll}+ )+(?=\p{Lu})/u, "");

function shortened(child: Child, letters: number): string {
  const family = withoutParticles(child.family).match(/\P{M}\p{M}*/gu) ?? [];
  if (letters >= family.length) return fullName(child);
  const start = family.slice(0, letters).join("").trim();
  return `${child.given} ${start}${/\p{LC}\p{M}*$/u.test(start) ? "." : ""}`;
}

/** A given name and an initial, or as many more letters as tell two children apart. */
function shortName(child: Child, all: Child[]): string {
  const namesakes = all.filter((one) => one !== child && keyOf(one.given) === keyOf(child.given));
  for (let letters = 1; letters < child.family.length; letters++) {
    const name = shortened(child, letters);
    if (namesakes.every((other) => keyOf(shortened(other, letters)) !== keyOf(name))) return name;
  }
  return fullName(child);
}

export function namePupils(list: ClassList, present: string[], shorten = true) {
  const leftOut = [...list.leftOut];
  const leaveOut = (child: Child, why: LeftOut["why"], text = fullName(child)) =>
    leftOut.push({ line: child.line, text, why });

  const distinct = new Map<string, Child>();
  for (const child of list.children) {
    if (distinct.has(keyOf(fullName(child)))) leaveOut(child, "duplicate");
    else distinct.set(keyOf(fullName(child)), child);
  }
  const children = [...distinct.values()];
  // A list that no class can hold is refused whole, so its names need not be worked out.
  const isOverlong = children.length > LIMITS.groupSize;

  const taken = new Set(present.map(keyOf));
  const pupils: { name: string; from: string }[] = [];
  for (const child of children) {
    const name = shorten && !isOverlong ? shortName(child, children) : fullName(child);
    if ([...name].length > LIMITS.nameLength || name.includes("@")) leaveOut(child, "unfit");
    else if (taken.has(keyOf(name))) leaveOut(child, "present", name);
    else pupils.push({ name, from: fullName(child) });
  }
  return { pupils, leftOut: leftOut.sort((a, b) => a.line - b.line) };
}
