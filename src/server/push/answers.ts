// What a push service's answer means.

export interface PushAnswer {
  status: number;
  retryAfter?: string;
  /** The service's own words for a refusal. */
  reason?: string;
}

/** `gone`: this subscription will never work again. `refused`: it may, if the fault is ours. */
export type Outcome = "sent" | "later" | "gone" | "refused";

/** How Apple, Google and Mozilla say that the browser subscribed under another key. */
const OTHER_KEY = /VapidPkHashMismatch|do(es)? not correspond|public key mismatch/i;

export function outcomeOf({ status, reason = "" }: PushAnswer): Outcome {
  if (status < 300) return "sent";
  // Microsoft throttles with 406.
  if (status === 406 || status === 429 || status >= 500) return "later";
  return status === 404 || status === 410 || OTHER_KEY.test(reason) ? "gone" : "refused";
}
