import { expect, test, vi } from "vitest";

/** As version 1 stored it. Never edit it: add a later version beside it. */
const FROZEN =
  '{"version":1,"drafts":[{"name":"Ears","id":"a","rows":["#.","o#"],"owner":"guest","changedAt":5,"cleared":{"tiles":"#.o#","inputs":[[130,"up"]],"ticks":700}},{"name":"","id":"b","rows":[],"owner":"7@1","changedAt":4}]}';

test("stored drafts open for their owner, and a clear holds only for the rows that it was on", async () => {
  const getItem = (key) => (key === "ninedots.maze-drafts" ? FROZEN : null);
  vi.stubGlobal("localStorage", { getItem, setItem() {} });
  vi.stubGlobal("addEventListener", () => {});
  const { clearingOf, draftOf, myDrafts, saveDraft } = await import("./drafts.ts");
  expect(myDrafts.value).toEqual([JSON.parse(FROZEN).drafts[0]]);
  expect(clearingOf(draftOf("a"))).toMatchObject({ inputs: [[130, "up"]], ticks: 700 });
  saveDraft({ id: "a", rows: ["..", "o#"] });
  expect([draftOf("a").name, clearingOf(draftOf("a"))]).toEqual(["Ears", undefined]);
});
