import type { Command } from "commander";
import type { Flags } from "../server/settings.ts";
import { plainly, storageCommand, withDatabase } from "./server/options.ts";

export function addBackup(program: Command): void {
  storageCommand(program, "backup")
    .summary("save the arcade's data to a file")
    .description("Saves one moment's state, also while the arcade runs. The file holds secrets.")
    .argument("<file>", "the file to write")
    .action(async (file: string, flags: Flags) => {
      const { refuseToReplaceDatabase, writeBackup } = await import("../server/db/backup.ts");
      await plainly(() => refuseToReplaceDatabase(file));
      await withDatabase(flags, async (db) =>
        console.log(`Saved ${await writeBackup(db, file)} rows to ${file}.`),
      );
    });
}
