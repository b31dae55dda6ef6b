#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json";
import { addBackup } from "./backup.ts";
import { addCheck } from "./check.ts";
import { addConvert } from "./convert.ts";
import { addExplain } from "./explain.ts";
import { reportFailure } from "./failure.ts";
import { addGenerate } from "./generate.ts";
import { addPrint } from "./print.ts";
import { addRate } from "./rate.ts";
import { addRestore } from "./restore.ts";
import { addResults } from "./results.ts";
import { addScan } from "./scan.ts";
import { addServe } from "./serve.ts";
import { addSite } from "./site.ts";
import { addSolve } from "./solve.ts";
import { addUsers } from "./users.ts";

// Every command is loaded at each start, so each imports what is heavy inside its action.
const program = new Command("ninedots")
  .description("An ad-free arcade, and a Sudoku toolkit.")
  .version(version)
  .exitOverride();

addServe(program);
addSolve(program);
addCheck(program);
addRate(program);
addExplain(program);
addConvert(program);
addScan(program);
addGenerate(program);
addPrint(program);
addSite(program);
addUsers(program);
addResults(program);
addBackup(program);
addRestore(program);

process.stderr.on("error", () => {}); // with nobody reading the messages, the work still goes on
await program.parseAsync().catch(reportFailure);
