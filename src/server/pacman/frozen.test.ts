import { expect, test } from "vitest";
import first from "../../../packages/pacman/src/fixtures/rules-1.json";
import second from "../../../packages/pacman/src/fixtures/rules-2.json";
import { HOUR } from "../calendar.ts";
import { newStorage, openArcade } from "../testing/arcade.ts";
import { openRun } from "./runs.ts";

test("the frozen runs of every version give their results, and come back as they were", async () => {
  const arcade = await openArcade(await newStorage("sqlite"));
  const { db, now } = arcade.app.services;
  const ann = await arcade.account("ann");
  for (const { setup, inputs, ticks, result } of [...first, ...second]) {
    const run = { player_id: ann.id, issued_at: now(), expires_at: now() + 2 * HOUR };
    const { id } = await db.write((tx) => openRun(tx, setup, run));
    arcade.clock.advance(HOUR);
    const { score, level } = result;
    const reply = await ann.post(`/api/pacman/runs/${id}/finish`, { inputs, ticks });
    expect(reply).toEqual({ score, level, trust: "verified" });
    expect(await ann.get(`/api/pacman/replays/${id}`)).toMatchObject({ setup, inputs, ticks });
  }
});
