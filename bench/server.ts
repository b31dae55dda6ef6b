// Usage: npm run bench:server -- [--only leaderboard|crowd|hoarder|groups|home-list|report|saves] [--engine sqlite|postgres] [--players N] [--groups N]
import { parseArgs } from "node:util";
import { measureCrowd } from "./server/crowd.ts";
import { measureGroups } from "./server/groups.ts";
import { measureHoarder } from "./server/hoarder.ts";
import { measureHomeList } from "./server/home-list.ts";
import { measureLeaderboard } from "./server/leaderboard.ts";
import { measureReport } from "./server/report.ts";
import { measureSaves } from "./server/saves.ts";
import { describeMachine, inLab } from "./server/machine.ts";

const {
  only,
  engine: chosen,
  players,
  groups,
  slices,
} = parseArgs({
  options: {
    only: { type: "string" },
    engine: { type: "string" },
    players: { type: "string", default: "100000" },
    groups: { type: "string", default: "1000" },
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
  if (wanted("saves")) await inLab(engine, measureSaves);
  if (wanted("hoarder")) await inLab(engine, measureHoarder);
  if (wanted("home-list")) await inLab(engine, measureHomeList);
  if (wanted("report")) await inLab(engine, measureReport);
  if (wanted("groups"))
    await inLab(engine, (lab) => measureGroups(lab, Number(groups), Number(slices)));
}
