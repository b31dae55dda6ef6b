// Saying what is wrong with a puzzle's data.

/** An argument that should be a `Variant` is malformed. */
export class InvalidVariantError extends Error {
  override readonly name = "InvalidVariantError";
  /** The part that is at fault. */
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** The puzzle is drawn only, so it cannot be solved, rated or explained. */
export class OtherRuleError extends Error {
  override readonly name = "OtherRuleError";
  readonly code = "other-rule";

  constructor() {
    super("The puzzle has a rule that is only drawn here, so it cannot be solved (other-rule)");
  }
}

/** Any value, in a few words. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function requireCells(field: string, text: unknown, size: number, what = field): void {
  if (typeof text === "string" && text.length === size * size) return;
  const found = typeof text === "string" ? text.length : shown(text);
  const wanted = `A ${size} × ${size} puzzle's ${what} are a string of ${size * size} characters`;
  throw new InvalidVariantError(field, `${wanted}, not ${found}`);
}
