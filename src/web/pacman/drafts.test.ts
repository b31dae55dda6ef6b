import { beforeEach, expect, test, vi } from "vitest";

vi.mock("../storage/storage.ts", () => ({ changes: {} }));

/** As version 1 stored it. Never edit it: add a later version beside it. */
const FROZEN =
  '{"version":1,"drafts":[{"name":"Ears","id":"a","rows":["#.","o#"],"owner":"guest","changedAt":5,"cleared":{"tiles":"#.o#","inputs":[[130,"up"]],"ticks":700}},{"name":"","id":"b","rows":[],"owner":"7@1","changedAt":4}]}';

beforeEach(() => {
  vi.resetModules();
  const getItem = (key) => (key === "ninedots.maze-drafts" ? FROZEN : null);
  vi.stubGlobal("localStorage", { getItem, setItem() {} });
  vi.stubGlobal("addEventListener", () => {});
});

test("stored drafts open for their owner, and a clear holds only for the rows that it was on", async () => {
  const { clearingOf, draftOf, myDrafts, saveDraft } = await import("./drafts.ts");
  expect(myDrafts.value).toEqual([JSON.parse(FROZEN).drafts[0]]);
  expect(clearingOf(draftOf("a"))).toMatchObject({ inputs: [[130, "up"]], ticks: 700 });
  saveDraft({ id: "a", rows: ["..", "o#"] });
  expect([draftOf("a").name, clearingOf(draftOf("a"))]).toEqual(["Ears", undefined]);
});

test("a guest's drafts, level and nickname leave with their account, and go when it is deleted", async () => {
  const { myDrafts } = await import("./drafts.ts");
  const { becomePlayer } = await import("../offline/identity.ts");
  const { handOn } = await import("../storage/hand-on.ts");
  const { guestInRooms, mazeDrafts, reachedHere } = await import("../storage/local-records.ts");
  const account = (id) => ({
    id,
    name: "",
    guest: false,
    email: "",
    handoverCode: "",
    createdAt: 1,
  });
  reachedHere.levels = { guest: 4, "7@1": 2 };
  guestInRooms.nickname = "Alice";

  await becomePlayer(account(5));
  expect(myDrafts.value).toMatchObject([{ id: "a" }]);
  for (const next of [null, account(6)]) {
    await becomePlayer(next);
    expect(myDrafts.value).toEqual([]);
  }
  expect([reachedHere.levels, guestInRooms.nickname]).toEqual([{ "5@1": 4, "7@1": 2 }, ""]);

  await handOn("5@1");
  expect([mazeDrafts.drafts, reachedHere.levels]).toMatchObject([[{ id: "b" }], { "7@1": 2 }]);
  expect(reachedHere.levels).not.toHaveProperty("5@1");
});
