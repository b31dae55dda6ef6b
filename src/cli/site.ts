import { type Command, InvalidArgumentError } from "commander";
import { counted } from "./counted.ts";

function parseBase(text: string): string {
  if (!/^\/?([\w~%-][\w.~%-]*(\/|$))*$/.test(text))
    throw new InvalidArgumentError("It must be a path such as /games/, with no host.");
  return `/${text}/`.replace(/\/+/g, "/");
}

export function addSite(program: Command): void {
  program
    .command("site")
    .summary("write the games as a site that needs no server")
    .description("Writes all that one player can do alone, as files that any static host serves.")
    .argument("<dir>", "the folder to write into")
    .option("--base <path>", "the path that it is served at (default: any)", parseBase)
    .action(async (folder: string, { base }: { base?: string }) => {
      const { writeSite } = await import("./site/write.ts");
      console.log(`Wrote ${counted(writeSite(folder, base), "file")} to ${folder}.`);
    });
}
