import { expect, onTestFinished, test, vi } from "vitest";
import { effectScope, nextTick, ref } from "vue";
import { api } from "../offline/api.ts";
import { useEffort } from "./use-effort.ts";

vi.mock("../offline/api.ts", () => ({ api: vi.fn(async () => ({})) }));
vi.mock("../offline/identity.ts", () => ({ account: { value: { id: 7 } } }));

const VERSION_1 = `{"version":1,"efforts":[
  {"ms":1,"idleMs":1,"hints":9,"slips":9,"best":0,"id":3,"index":0,"playerId":8},
  {"ms":5000,"idleMs":4000,"hints":1,"slips":2,"best":100,"id":3,"index":0,"playerId":7}]}`;

test("a pupil's stored effort goes on, but not in a pause, and a new best is progress", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_, text) => (stored = text) });
  for (const name of ["window", "document"]) vi.stubGlobal(name, new EventTarget());
  const scope = effectScope();
  onTestFinished(() => void (scope.stop(), vi.useRealTimers(), vi.unstubAllGlobals()));
  let [stored, score] = [VERSION_1, 100];
  const paused = ref(false);
  const open = () => (paused.value ? undefined : { id: 3, index: 0 });
  scope.run(() => useEffort(open, () => score));
  async function toldAfter(ms) {
    await nextTick();
    vi.advanceTimersByTime(ms);
    return api.mock.lastCall[1].body;
  }

  const first = { index: 0, ms: 20_000, idleMs: 19_000, hints: 1, slips: 2 };
  expect(await toldAfter(15_000)).toEqual(first);
  paused.value = true;
  expect(await toldAfter(60_000)).toEqual(first);
  paused.value = false;
  await nextTick();
  score = 110;
  expect(await toldAfter(15_000)).toMatchObject({ ms: 35_000, idleMs: 0 });
});
