import type { Command } from "commander";
import type { Database } from "../server/db/database.ts";
import type { Flags } from "../server/settings.ts";
import { plainly, storageCommand, withDatabase } from "./server/options.ts";

export function addRestore(program: Command): void {
  storageCommand(program, "restore")
    .summary("load a backup")
    .description("Loads a backup of either kind of database into either. Stop the arcade first.")
    .argument("<file>", "a file that `ninedots backup` wrote")
    .option("--force", "replace a database that already has players")
    .action(async (file: string, flags: Flags & { force?: boolean }) => {
      const { checkBackup, restoreBackup } = await import("../server/db/restore.ts");
      await plainly(() => checkBackup(file));
      const restore = async (db: Database) =>
        console.log(`Restored ${await restoreBackup(db, file, Boolean(flags.force))} rows.`);
      await withDatabase(flags, restore, { create: true });
    });
}
