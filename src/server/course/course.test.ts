import { UNLEARNED } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";

const note = (who, lesson, body) => who.send("PATCH", `/api/course/${lesson}`, body);
const lessonsOf = async (who) => (await who.get("/api/course")).lessons;

onBothDatabases("progress in the course", (open) => {
  test("only rises, in whatever order devices report it, and never runs ahead of the clock", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    await Promise.all([
      note(ann, "x-wing", { found: 2, missedAt: 1000 }),
      note(ann, "x-wing", { example: 1, found: 1 }),
      note(ann, "sees", { missedAt: 8e15 }),
    ]);
    expect(await lessonsOf(ann)).toEqual({
      "x-wing": { ...UNLEARNED, example: 1, found: 2, missedAt: 1000 },
      sees: { ...UNLEARNED, missedAt: arcade.clock.now() },
    });
    expect(await lessonsOf(bob)).toEqual({});
    expect((await note(ann, "guessing", {})).status).toBe(404);
    expect((await note(ann, "sees", { found: 4 })).status).toBe(400);
  });

  test("goes with a guest into their account, and into its export", async () => {
    const arcade = await open();
    const [[ann], guest] = [await arcade.accounts("ann"), await arcade.guest()];
    await note(ann, "sees", { found: 3 });
    await note(guest, "sees", { found: 1, puzzle: 1 });
    await guest.signIn("ann@example.org");
    const lessons = { sees: { ...UNLEARNED, found: 3, puzzle: 1 } };
    expect(await lessonsOf(ann)).toEqual(lessons);
    expect((await ann.get("/api/account/export")).lessons).toEqual(lessons);
  });
});
