import { CircleX, Footprints, Hourglass, Lightbulb } from "@lucide/vue";
import type { Moment } from "ninedots-sudoku/course";
import type { Shape } from "ninedots-sudoku/game";
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { nameOfDigit, showsPictures } from "../sudoku/board/symbols.ts";
import { columnOf, rowOf } from "../sudoku/cells.ts";

export const ICONS = { slip: CircleX, pause: Hourglass, hint: Lightbulb, leap: Footprints };

export const titleOfMoment = (moment: Moment): string =>
  t(`review.moments.${moment.kind}`, {
    length: moment.kind === "pause" ? formatDuration(moment.length) : "",
  });

/** For a list. Hints that follow each other are one row, which leads to the first of them. */
export function rowsOf(moments: Moment[]): { moment: Moment; at: number; title: string }[] {
  const starts = [...moments.keys()].filter(
    (at) => moments[at]!.kind !== "hint" || moments[at - 1]?.kind !== "hint",
  );
  return starts.map((at, row) => {
    const [moment, count] = [moments[at]!, (starts[row + 1] ?? moments.length) - at];
    return {
      moment,
      at,
      title: count > 1 ? t("review.moments.hints", { count }) : titleOfMoment(moment),
    };
  });
}

/** What happened, in a sentence or two. */
export function storyOf(moment: Moment, shape: Shape): string[] {
  if (moment.kind === "hint") return moment.withSlip ? [t("review.aboutSlip")] : [];
  if (moment.kind === "pause") return moment.withSlip ? [t("review.withSlip")] : [];
  const place = {
    row: rowOf(moment.cell, shape.size) + 1,
    column: columnOf(moment.cell, shape.size) + 1,
    digit: nameOfDigit(moment.digit, showsPictures(shape)),
  };
  if (moment.kind === "leap") return [t("review.leap", place)];
  const { fault, stood } = moment;
  const mending =
    stood === undefined ? t("review.stayed") : t("review.mended", { time: formatDuration(stood) });
  return [t(`review.faults.${fault}`, place), ...(stood === 0 ? [] : [mending])];
}
