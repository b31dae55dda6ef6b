import type { OwnResult } from "../../contract/own-results.ts";
import { api } from "../offline/api.ts";
import { keyOf, ownerOf, type Player } from "../offline/identity.ts";
import { readOne, type Transaction, write } from "../storage/storage.ts";

async function takeResult(transaction: Transaction, owner: string, result: OwnResult) {
  const store = transaction.objectStore("results");
  // The server knows a result from a version 1 game by another id than this browser does.
  const ofPuzzle = result.puzzle ? await store.index("puzzle").getAll(result.puzzle) : [];
  const known =
    (await store.get([owner, result.id])) ??
    ofPuzzle.find((other) => other.owner === owner && other.ms === result.ms);
  await store.put({ ...result, id: known?.id ?? result.id, owner, delivery: "sent" });
}

/** Fetches the results that were earned on other devices, or before this one's storage was cleared. */
export async function fetchOwnResults(player: Player): Promise<void> {
  const [id, owner] = [`${keyOf(player)} results`, ownerOf(player)];
  for (let more = true; more;) {
    const query = { cursor: (await readOne("cursors", id))?.after };
    const page = await api("GET /api/account/results", { query, asPlayer: player.id });
    if (page.results.length === 0) return;
    await write(["results", "cursors"], async (transaction) => {
      for (const result of page.results) await takeResult(transaction, owner, result);
      await transaction.objectStore("cursors").put({ id, owner, after: page.cursor });
    });
    more = page.more;
  }
}
