import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { flag, settingsStore } from "./settings-store.ts";

test("a change leaves alone what a later version stored", () => {
  let stored = JSON.stringify({ version: 7, sound: true, theme: "sepia", avatar: { hat: 2 } });
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_, text) => (stored = text) });
  vi.stubGlobal("addEventListener", () => undefined);
  const theme = z.catch(z.enum(["light", "dark"]), "light");
  const settings = settingsStore("test", z.object({ sound: flag(true), theme }));
  expect(settings.theme).toBe("light");

  settings.sound = false;
  expect(JSON.parse(stored)).toEqual({
    version: 7,
    sound: false,
    theme: "sepia",
    avatar: { hat: 2 },
  });
  settings.theme = "dark";
  expect(JSON.parse(stored).theme).toBe("dark");
});
