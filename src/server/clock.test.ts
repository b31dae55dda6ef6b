import { expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "./calendar.ts";
import { onBothDatabases, START } from "./testing/arcade.ts";
import { BRIEFLY, playRun } from "./testing/games.ts";
import { createClock } from "./testing/server.ts";

const NEVER_SET = -Date.parse(START);

onBothDatabases("a wrong clock", (open) => {
  test.each([
    ["500 days ahead", 500 * DAY],
    ["back in 1970", NEVER_SET],
  ])("17 seconds %s, with a restart, lose no sign-in, guest or run", async (_, error) => {
    const arcade = await open();
    const { clock } = arcade;
    const [ann, away, present] = [
      await arcade.account("ann"),
      await arcade.guest(),
      await arcade.guest(),
    ];
    const run = await playRun(ann, clock, BRIEFLY);

    clock.setWrongBy(error);
    await arcade.runJobs();
    await arcade.restart();
    clock.advance(17 * SECOND);
    await arcade.runJobs();
    expect((await present.post("/api/guest")).player.id).toBe(present.id);
    for (let i = 0; i < 10; i++)
      await arcade
        .visitor()
        .signIn("ann", "mistyped")
        .catch(() => {});

    clock.setWrongBy(0);
    clock.advance(HOUR);
    await arcade.runJobs();
    for (const player of [ann, away, present]) expect((await player.me())?.id).toBe(player.id);
    expect(await run.finish()).toMatchObject({ trust: "verified" });
    await arcade.visitor().signIn("ann");
  });

  test("after a long time switched off, the clean-up catches up by a day an hour", async () => {
    const arcade = await open();
    await arcade.guest();
    await arcade.restart(() => arcade.clock.advance(100 * DAY));
    async function guestsAfter(hours) {
      arcade.clock.advance(hours * HOUR);
      await arcade.runJobs();
      return (await arcade.app.services.db.read.selectFrom("players").select("id").execute())
        .length;
    }
    expect(await guestsAfter(89)).toBe(1);
    await arcade.restart();
    expect(await guestsAfter(2)).toBe(0);
  });

  test.each([500 * DAY, NEVER_SET])(
    "after a first start %i ms out, the calendar begins when the clock is put right",
    async (error) => {
      const clock = createClock(START);
      clock.setWrongBy(error);
      const arcade = await open({ clock });
      await arcade.restart(() => clock.setWrongBy(0));
      clock.advance(2 * DAY);
      await arcade.restart(() => clock.setWrongBy(NEVER_SET));
      clock.setWrongBy(0);
      const { firstDay, days } = await arcade.visitor().get("/api/daily/calendar");
      expect([firstDay, days.length]).toEqual(["2027-03-10", 3]);
      await arcade.visitor().get("/api/daily/archive/2027-03-11");
    },
  );
});
