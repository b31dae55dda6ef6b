// Tells the fields that only describe a puzzle from those that may be a rule. A puzzle without
// one of its rules is a different puzzle, so an unknown one is refused and never passed over.

const DESCRIBING = [
  "id|name|title|author|source|peer|seed|tags|links|date|info|meta|metadata|message|success|ok",
  "rat(e|es|ing)|level|difficulty|symmetr(y|ic)|minimal|unique|valid|techniques?|steps|stat(istic)?s",
  "conflicts|doubtful|corners|progress|history|moves|timer|completed?|fixed|mask",
  ".*(solution|solved|answer|note|candidate|pencil).*",
];
const DESCRIBES = /* @__PURE__ */ new RegExp(`^(${DESCRIBING.join("|")})$`, "i");

export const describes = (name: string): boolean => DESCRIBES.test(name);

/** An empty list or object says as little as `false` does. */
export const isSet = (value: unknown): boolean =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

export const mayBeRule = (value: unknown): boolean =>
  value === true || (typeof value === "object" && isSet(value));

/** The first field that may be a rule, and is not among those that are `known`. */
export function unknownRuleIn(data: object, known: object): string | undefined {
  for (const name in data) {
    const value = data[name as keyof object];
    // Most fields are texts and figures, which this passes over quickest.
    if ((value !== true && typeof value !== "object") || Object.hasOwn(known, name)) continue;
    if (name !== "size" && name !== "givens" && mayBeRule(value) && !describes(name)) return name;
  }
  return undefined;
}
