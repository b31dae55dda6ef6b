// A game that was handed out is named after where it came from, and leads back there.
import type { Origin } from "ninedots-sudoku/game";
import { t } from "./i18n.ts";

export function pageOfOrigin(origin: Origin): string {
  if (origin.type === "challenge") return `/c/${origin.code}`;
  if (origin.type === "lesson") return `/sudoku/learn/${origin.id}/puzzle`;
  return `${origin.type === "group" ? "/groups" : "/assignments"}/${origin.id}`;
}

export const titleOfOrigin = (origin: Origin): string =>
  origin.type === "challenge" ? t("shell.challenge") : origin.title;
