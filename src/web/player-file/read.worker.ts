// Checks a player's file off the page's thread. That also keeps its schemas out of the app's first script.
import { offer } from "../shell/workers.ts";
import { readPlayerFile } from "./format.ts";

const reader = { readPlayerFile };
offer(reader);

export type Reader = typeof reader;
