import { t } from "../shell/i18n.ts";
import { lookIndex } from "./draw/looks.ts";

export const mazeName = (level: number): string => t(`pacman.mazes.${lookIndex(level) + 1}`);
