// Usage: npm run bench:server -- [--only leaderboard|crowd|hoarder] [--engine sqlite|postgres] [--players N]
import { parseArgs } from "node:util";
import { measureCrowd } from "./server/crowd.ts";
import { measureHoarder } from "./server/hoarder.ts";
import { measureLeaderboard } from "./server/leaderboard.ts";
import { describeMachine, inLab } from "./server/machine.ts";

const {
  only,
  engine: chosen,
  players,
  slices,
} = parseArgs({
  options: {
    only: { type: "string" },
    engine: { type: "string" },
    players: { type: "string", default: "100000" },
    slices: { type: "string", default: "10" },
  },
}).values;

const wanted = (name: string) => !only || only === name;

for (const engine of ["sqlite", "postgres"] as const) {
  if (chosen && chosen !== engine) continue;
  console.log(`\n${engine} on ${describeMachine()}`);
  if (wanted("leaderboard")) {
    await inLab(engine, (lab) => measureLeaderboard(lab, Number(players), Number(slices)));
  }
  if (wanted("crowd")) await inLab(engine, measureCrowd);
  if (wanted("hoarder")) await inLab(engine, measureHoarder);
}
