// Usage: npm run bench:rooms -- [--only moves|pacman] [--engine sqlite|postgres] [--scenario TEXT] [--slices N]
import { parseArgs } from "node:util";
import { measureMoves, type Scenario } from "./rooms/moves.ts";
import { measurePacman } from "./rooms/pacman.ts";
import { describeMachine, inLab } from "./server/machine.ts";

const {
  only,
  engine: chosen,
  scenario: wanted,
  slices,
} = parseArgs({
  options: {
    only: { type: "string" },
    engine: { type: "string" },
    scenario: { type: "string", default: "" },
    slices: { type: "string", default: "4" },
  },
}).values;

const SCENARIOS: Scenario[] = [
  { name: "40 on one board", rooms: 1, players: 40, everyMs: 1000 },
  { name: "… beside a vandal", rooms: 1, players: 40, everyMs: 1000, vandal: true },
  { name: "… on two instances", rooms: 1, players: 40, everyMs: 1000, instances: 2 },
  { name: "100 rooms of 10", rooms: 100, players: 10, everyMs: 2000 },
  // As many moves in fewer rooms, to show what the number of rooms costs.
  { name: "20 rooms, as busy", rooms: 20, players: 10, everyMs: 400 },
];

for (const engine of ["sqlite", "postgres"] as const) {
  if (only === "pacman" || (chosen && chosen !== engine)) continue;
  console.log(`\n${engine} on ${describeMachine()}`);
  const rows: Record<string, object> = {};
  for (const scenario of SCENARIOS) {
    if (!scenario.name.includes(wanted) || (scenario.instances && engine === "sqlite")) continue;
    await inLab(engine, async (lab) => {
      rows[scenario.name] = await measureMoves(lab, scenario, Number(slices));
    });
  }
  console.table(rows);
}

if (only !== "moves") {
  console.log(`\nA Pacman race on ${describeMachine()}`);
  await inLab("sqlite", measurePacman);
}
