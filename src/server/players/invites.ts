import type { Reader, Tx } from "../db/database.ts";

/** One kind of code that may come as `invite` at a sign-up. Each gets the code as it was typed. */
export interface InviteKind {
  /** Whether the code is of this kind, and lets someone in just now. */
  admits(db: Reader, typed: string): Promise<boolean>;
  /** In the transaction that makes the account. False, if the code has since closed, undoes it. */
  redeem(tx: Tx, typed: string, playerId: number): Promise<boolean>;
}
