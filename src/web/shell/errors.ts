import { LIMITS } from "../../contract/constants.ts";
import { ApiError } from "../offline/api.ts";
import { t } from "./i18n.ts";
import { toast } from "./toasts.ts";

/** A failure whose message is already in the player's language. */
export class Refusal extends Error {}

export const wordsFor = (code: ApiError["code"]): string => t(`errors.${code}`, LIMITS);

function wordsForWait(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes <= 120) return t("errors.wait-minutes", { count: minutes });
  return t("errors.wait-hours", { count: Math.ceil(minutes / 60) });
}

export function describe(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ApiError) {
    const mustWait = error.code === "rate-limited" && error.waitSeconds > 0;
    return mustWait ? wordsForWait(error.waitSeconds) : wordsFor(error.code);
  }
  if (error instanceof DOMException && error.name === "QuotaExceededError")
    return t("errors.storage-full");
  // The browser's storage was migrated by a later version.
  if (error instanceof DOMException && error.name === "VersionError")
    return wordsFor("update-required");
  console.error(error);
  return t("errors.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}

export const report = (error: unknown): void => toast(describe(error), "bad");
