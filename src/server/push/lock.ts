import { lockOn } from "../db/locks.ts";

/** Covers the queue of messages and the subscriptions that they go to. */
export const PUSH_LOCK = lockOn("push");
