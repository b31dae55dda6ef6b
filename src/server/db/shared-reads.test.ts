import { expect, test } from "vitest";
import { sharedRead } from "./shared-reads.ts";

test("a flood of one key makes two reads, and none gets an answer begun before it asked", async () => {
  const [db, begun] = [{}, []];
  const read = sharedRead(async (_, key) => {
    const turn = begun.push(key);
    await new Promise(setImmediate);
    if (turn === 5) throw new Error("down");
    return turn;
  });
  const flood = Array.from({ length: 100 }, () => read(db, "vandal"));
  expect(await read(db, "other")).toBe(2);
  expect(await Promise.all(flood)).toEqual([1, ...Array(99).fill(3)]);
  expect(await read(db, "vandal")).toBe(4);

  const failed = await Promise.allSettled([read(db, "vandal"), read(db, "vandal")]);
  expect(failed.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await read(db, "vandal")).toBe(6);
});
