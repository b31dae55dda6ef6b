// Children at work, for the tests of reports.
import { SECOND } from "../calendar.ts";
import type { Client } from "./client.ts";
import { openAssigned } from "./together.ts";

/** Solves each puzzle of an assignment. A child who is `lost` takes a hint before every digit. */
export async function workThrough(pupil: Client, id: number, lost = false): Promise<void> {
  const { count } = await pupil.get(`/api/assignments/${id}`);
  for (let index = 0; index < count; index++) {
    const game = await openAssigned(pupil, id, index);
    for (const nth of game.blanks.keys()) {
      if (lost) game.hint();
      game.wait(5 * SECOND).right(nth);
    }
    await game.save();
  }
}
