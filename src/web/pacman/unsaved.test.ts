import { expect, test, vi } from "vitest";
import { forgetUnsaved, withUnsaved } from "./unsaved.ts";

const VERSION_1 =
  '{"version":1,"progress":{"inputs":[[177,"up"]],"ticks":327,"score":150,"level":1}}';

test("a run's last moments in version 1 are laid over it until it has caught up", () => {
  const items = new Map([["ninedots.unsaved-run.a", VERSION_1]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
  });
  const run = { id: "a", inputs: [], ticks: 300, score: 140, level: 1, ended: false };
  expect(withUnsaved(run)).toEqual({ ...run, inputs: [[177, "up"]], ticks: 327, score: 150 });
  for (const later of [
    { ...run, ticks: 330 },
    { ...run, ended: true },
  ])
    expect(withUnsaved(later)).toBe(later);

  forgetUnsaved("a", 326);
  expect(items.size).toBe(1);
  forgetUnsaved("a", 327);
  expect(items.size).toBe(0);
});
