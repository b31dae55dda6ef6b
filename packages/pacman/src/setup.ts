import { InvalidSetupError } from "./errors.ts";
import type { CompleteSetup, Setup } from "./state.ts";

function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new InvalidSetupError(`The setup's ${name} must be an integer from ${min} to ${max}.`);
  }
}

/** Checks a setup, and fills in its defaults. */
export function completeSetup(setup: Setup): CompleteSetup {
  const { seed, rules = 1, startLevel = 1, reserve = 0 } = setup;
  const { highestPassed = 0, hasFollowers = false } = setup;
  checkInteger("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  checkInteger("startLevel", startLevel, 1, 999);
  checkInteger("reserve", reserve, 0, 99);
  checkInteger("highestPassed", highestPassed, 0, Number.MAX_SAFE_INTEGER);
  if (typeof hasFollowers !== "boolean") {
    throw new InvalidSetupError("The setup's hasFollowers must be true or false.");
  }
  return { seed, rules, startLevel, reserve, highestPassed, hasFollowers };
}
