// The forms of clue that kernel-variants/clues.ts reads, and what each one's value is.

/** Two cells differ. This and the next are bits, as a pair may be both. */
export const PEERS = 1;
/** Two cells are related by the table that starts at the value. */
export const PAIR = 2;
/** One cell holds a digit of the mask. */
export const CHOICE = 4;
/** The automaton that starts at the value reads the cells. */
export const SEQUENCE = 8;
export const DIFFERENT = 12;
export const RUN = 16;
/** The two ends come first. */
export const BETWEEN = 20;
/** For up to nine digits. */
export const SANDWICH = 24;
/** The value has five bits for each listed digit. */
export const HOLDING = 28;
/** The value's low ten bits say how many of the first cells are subtracted, and the rest what all then make. */
export const SUM = 32;
