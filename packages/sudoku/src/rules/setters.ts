// The rules that only setters' puzzles have. The app's page has setters-on-demand.ts in this file's place.
import { Clues } from "./clues.ts";
import { Drawn } from "./drawn.ts";

export const settersRules = () => ({ Clues, Drawn });

export const loadSettersRules = (): Promise<void> => Promise.resolve();
