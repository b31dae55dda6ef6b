import type { Command } from "commander";
import { type Flags, readStorage } from "../server/settings.ts";
import { counted } from "./counted.ts";
import { plainly, storageCommand } from "./server/options.ts";

export function addRestore(program: Command): void {
  storageCommand(program, "restore")
    .summary("load a backup")
    .description("Loads a backup of either kind of database into either. Stop the arcade first.")
    .argument("<file>", "a file that `ninedots backup` wrote")
    .option("--force", "replace a database that already has players, or is damaged")
    .action((file: string, flags: Flags & { force?: boolean }) =>
      plainly(async () => {
        const { restore } = await import("../server/db/restore.ts");
        const storage = readStorage(flags, process.env);
        const { rows, damaged } = await restore(storage, file, Boolean(flags.force));
        console.log(`Restored ${counted(rows, "row")}.`);
        if (damaged) console.log(`The damaged database is kept as ${damaged}.`);
      }),
    );
}
