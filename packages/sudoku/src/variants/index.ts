export type { Cage, Size, Variant } from "../game/puzzle-text.ts";
export { InvalidVariantError, isPuzzleText, readText, validate } from "./variant.ts";
