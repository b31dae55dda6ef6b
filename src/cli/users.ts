import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { type Flags, readStorage } from "../server/settings.ts";
import { storageCommand, withDatabase } from "./server/options.ts";
import { dateAndTime, printTable } from "./server/table.ts";

const operator = () => import("../server/account/operator.ts");

export function addUsers(program: Command): void {
  const users = program.command("users").description("list, help and delete the arcade's players");

  storageCommand(users, "list")
    .description("list the accounts")
    .option("--json", "print JSON Lines")
    .action((flags: Flags & { json?: boolean }) =>
      withDatabase(flags, async (db) => {
        const accounts = await (await operator()).listAccounts(db.read);
        const rows = accounts.map(({ createdAt, seenAt, ...account }) => ({
          ...account,
          joined: dateAndTime(createdAt),
          seen: dateAndTime(seenAt),
        }));
        printTable(rows, ["id", "joined", "seen", "email", "name"], flags.json);
      }),
    );

  storageCommand(users, "reset-password")
    .description("give an account a new password, and sign it out everywhere")
    .argument("<player>", "an id, email or name")
    .option("--stdin", "read the password from standard input instead of making one up")
    .action((who: string, flags: Flags & { stdin?: boolean }) =>
      withDatabase(flags, async (db) => {
        const chosen = flags.stdin ? await text(process.stdin) : undefined;
        const { name, password } = await (await operator()).resetPassword(db, who, chosen);
        console.log(
          chosen ? `Set the password of ${name}.` : `New password for ${name}: ${password}`,
        );
      }),
    );

  storageCommand(users, "make-host")
    .description("let an account run the arcade from its host's page")
    .argument("<player>", "an id, email or name")
    .action((who: string, flags: Flags) =>
      withDatabase(flags, async (db) => {
        const { makeHost } = await import("../server/host/operator.ts");
        const { id, name } = await makeHost(db, who);
        console.log(`${name} (id ${id}) is a host.`);
      }),
    );

  storageCommand(users, "delete")
    .description("delete an account and all its data, for good")
    .argument("<player>", "an id, email or name")
    .action((who: string, flags: Flags) =>
      withDatabase(flags, async (db) => {
        const { id, name, groups, challenges } = await (await operator()).deleteAccount(db, who);
        console.log(`Deleted ${name} (id ${id}).`);
        for (const group of groups) {
          const fates = {
            passed: `passed to ${group.heir}`,
            closed: "has no leader, and takes no one new until a host appoints one",
            deleted: "had no one else in it, and was deleted",
          };
          console.log(`The ${group.kind} ${group.name} ${fates[group.fate]}.`);
        }
        if (challenges > 0) console.log(`Challenges deleted with it: ${challenges}.`);
        const { BackupFolder } = await import("../server/db/backup-folder.ts");
        const { describeHolding } = await import("../server/backups/holding.ts");
        const folder = await BackupFolder.of(db.read, readStorage(flags, process.env));
        console.log(await describeHolding(folder));
      }),
    );
}
