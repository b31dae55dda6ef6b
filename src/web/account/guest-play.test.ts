import { expect, test, vi } from "vitest";

const has = vi.hoisted(() => ({ lessons: 0, shared: [] }));
vi.mock("../storage/storage.ts", () => ({
  readAll: async () => [],
  countOf: async () => has.lessons,
}));
vi.mock("../offline/api.ts", () => ({ api: async () => ({ mazes: has.shared }) }));
vi.mock("../offline/arcade.ts", () => ({ isPrivate: { value: false } }));
vi.mock("../offline/identity.ts", () => ({ GUEST: "guest", player: { value: { guest: true } } }));
vi.mock("../shell/i18n.ts", () => ({ t: (key, { count }) => `${count} ${key.split(".").pop()}` }));

test("a guest who has played no game is still asked about lessons, drafts and shared mazes", async () => {
  vi.stubGlobal("addEventListener", () => {});
  const { describeGuestWork } = await import("./guest-play.ts");
  const { mazeDrafts } = await import("../storage/local-records.ts");
  mazeDrafts.drafts = [{ owner: "7@1" }];
  expect(await describeGuestWork()).toBe("");
  has.shared = [{}];
  expect(await describeGuestWork()).toBe("1 mazes");
  has.lessons = 3;
  mazeDrafts.drafts.push({ owner: "guest" });
  expect(await describeGuestWork()).toBe("3 lessons 2 mazes");
});
