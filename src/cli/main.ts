#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("ninedots").description("An ad-free arcade, and a Sudoku toolkit.");

await program.parseAsync();
