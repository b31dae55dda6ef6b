import type { InjectionKey } from "vue";

/** Provided above a board on which digits and notes have colours of their own. */
export const INK: InjectionKey<
  (cell: number, kind: "digit" | "centre" | "corner", digit: number) => string | undefined
> = Symbol("ink");
