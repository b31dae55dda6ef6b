import type { Command } from "commander";
import type { Flags } from "../server/settings.ts";
import { storageCommand, withDatabase } from "./server/options.ts";
import { dateAndTime, printTable } from "./server/table.ts";

const operator = () => import("../server/account/operator.ts");

export function addResults(program: Command): void {
  const results = program.command("results").description("list and remove leaderboard results");

  storageCommand(results, "list")
    .description("list a player's ranked results; a Sudoku score is in milliseconds")
    .argument("<player>", "an id, email or name")
    .option("--json", "print JSON Lines")
    .action((who: string, flags: Flags & { json?: boolean }) =>
      withDatabase(flags, async (db) => {
        const ranked = await (await operator()).listResults(db.read, who);
        const rows = ranked.map((result) => ({ ...result, at: dateAndTime(result.at) }));
        printTable(rows, ["id", "at", "board", "trust", "score", "level"], flags.json);
      }),
    );

  storageCommand(results, "remove")
    .description("take a result off its board; the player's next best takes its place")
    .argument("<id>", "from `results list`")
    .action((id: string, flags: Flags) =>
      withDatabase(flags, async (db) => {
        const { board } = await (await operator()).strikeResult(db, id);
        console.log(`Removed result ${id} from ${board}.`);
      }),
    );
}
