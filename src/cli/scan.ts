import type { Command } from "commander";
import { examples, jsonOption } from "./batch/options.ts";

export function addScan(program: Command): void {
  program
    .command("scan")
    .summary("read the puzzle in a photo or screenshot")
    .description(
      "Prints the givens in each picture, or error. Cells that are worth checking are named on standard error.",
    )
    .argument("<images...>", "JPEG, PNG or WebP files, or - for standard input")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("ninedots scan newspaper.jpg | ninedots explain", "ninedots scan --json *.png"),
    )
    .action(async (images: string[], { json = false }: { json?: boolean }) => {
      const { scanFiles } = await import("./scan/scan-files.ts");
      await scanFiles(images, json);
    });
}
