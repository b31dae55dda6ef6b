import { syncBriefly } from "../../offline/sync.ts";
import { confirm } from "../../shell/confirm.ts";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { runningGamesOf } from "../start.ts";

/** Before a solution is shown: refuses a daily that is being played, and asks if a ranked game is. */
export async function mayBeSolved(puzzle: string): Promise<boolean | undefined> {
  // The puzzle may be running on another device.
  await syncBriefly();
  const open = await runningGamesOf(puzzle);
  if (open.some(({ daily }) => daily)) throw new Refusal(t("errors.daily-no-aids"));
  if (!open.some(({ aids, level }) => level && aids.length === 0)) return true;
  return confirm({
    title: t("sudoku.aids.solver"),
    text: t("sudoku.aidWarning"),
    action: t("sudoku.useAid"),
  });
}
