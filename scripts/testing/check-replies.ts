// Fails any of the server's tests in which a reply did not keep to the contract.
import { afterEach, expect } from "vitest";
import { checkAllReplies } from "../../src/server/testing/reply-check.ts";

/** Test files share a process, and this file runs again for each. */
const shared = globalThis as { replyFaults?: Set<string> };
if (!shared.replyFaults) checkAllReplies((fault) => shared.replyFaults!.add(fault));
const faults = (shared.replyFaults ??= new Set());

afterEach(() => {
  const found = [...faults];
  faults.clear();
  expect(found, "Replies outside the contract").toEqual([]);
});
