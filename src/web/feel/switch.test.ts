import { expect, test, vi } from "vitest";

const items = new Map([["ninedots.pacman", JSON.stringify({ version: 1, sound: true })]]);
vi.stubGlobal("localStorage", {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
});
vi.stubGlobal("addEventListener", () => undefined);
vi.mock("../storage/hand-on.ts", () => ({ handOn: () => undefined }));
vi.mock("../storage/storage.ts", () => ({}));
const { becomePlayer } = await import("../offline/identity.ts");
const { soundOn, toggleSound } = await import("./switch.ts");

const becomePupil = (id, sounds) =>
  becomePlayer({
    ...{ id, name: "Ada", guest: false, email: null, handoverCode: "", createdAt: 1 },
    pupil: { classId: 1, games: ["sudoku"], play: { board: null, readAloud: false, sounds } },
  });

test("a class starts silent, and one pupil's choice holds for no one else", async () => {
  expect(soundOn.value).toBe(true);
  await becomePupil(1, false);
  expect(soundOn.value).toBe(false);
  toggleSound();
  expect(soundOn.value).toBe(true);

  await becomePupil(2, false);
  expect(soundOn.value).toBe(false);
  await becomePupil(2, true);
  expect(soundOn.value).toBe(true);
  toggleSound();
  expect(soundOn.value).toBe(false);

  await becomePlayer(null);
  expect(soundOn.value).toBe(true);
});
