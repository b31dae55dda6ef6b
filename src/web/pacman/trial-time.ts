import { formatDuration } from "../shell/format.ts";
import { formatNumber, t } from "../shell/i18n.ts";

/** `0:41.25`: a trial is won by hundredths. */
export const formatTrial = (ms: number): string =>
  `${formatDuration(ms)}.${String(Math.floor((ms % 1000) / 10)).padStart(2, "0")}`;

/** A gap, which is never rounded down to nothing. */
export const formatSeconds = (ms: number): string =>
  t("mazes.seconds", { figure: formatNumber(Math.ceil(ms / 100) / 10) });
