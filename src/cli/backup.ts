import type { Command } from "commander";
import type { Flags } from "../server/settings.ts";
import { counted } from "./counted.ts";
import { plainly, storageCommand, withDatabase } from "./server/options.ts";

export function addBackup(program: Command): void {
  storageCommand(program, "backup")
    .summary("save the arcade's data to a file")
    .description("Saves one moment's state, also while the arcade runs. The file holds secrets.")
    .argument("<file>", "the file to write")
    .action(async (file: string, flags: Flags) => {
      const { refuseToReplaceDatabase, writeBackup } = await import("../server/db/backup.ts");
      const { refuseToLosePlayers } = await import("../server/db/backup-reader.ts");
      await plainly(() => refuseToReplaceDatabase(file));
      await withDatabase(flags, async (db) => {
        await refuseToLosePlayers(db.read, file);
        console.log(`Saved ${counted(await writeBackup(db, file), "row")} to ${file}.`);
      });
    });
}
