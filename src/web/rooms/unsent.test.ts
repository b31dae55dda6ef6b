import { expect, test, vi } from "vitest";
import { readUnsent } from "./unsent.ts";

const VERSION_1 =
  '{"version":1,"round":"K7M2QX 4 1","moves":[{"id":"0b0c6f0e-2f6b-4c53-9a55-3d1b7c1f8a10","move":{"type":"digit","cells":[2],"digit":9}}]}';

test("what version 1 left unsent is read in its own round, and in no other", () => {
  vi.stubGlobal("localStorage", { getItem: () => VERSION_1 });
  expect(readUnsent("K7M2QX 4 1").moves).toMatchObject([{ move: { cells: [2], digit: 9 } }]);
  expect(readUnsent("K7M2QX 4 2")).toEqual({});
  vi.stubGlobal("localStorage", { getItem: () => "{" });
  expect(readUnsent("K7M2QX 4 1")).toEqual({});
});
