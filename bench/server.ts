// Usage: npm run bench:server -- [--only leaderboard|crowd] [--engine sqlite|postgres] [--players N]
import { parseArgs } from "node:util";
import { measureCrowd } from "./server/crowd.ts";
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

for (const engine of ["sqlite", "postgres"] as const) {
  if (chosen && chosen !== engine) continue;
  console.log(`\n${engine} on ${describeMachine()}`);
  if (only !== "crowd") {
    await inLab(engine, (lab) => measureLeaderboard(lab, Number(players), Number(slices)));
  }
  if (only !== "leaderboard") await inLab(engine, measureCrowd);
}
