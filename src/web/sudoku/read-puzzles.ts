import { LIMITS } from "../../contract/constants.ts";
import { Refusal } from "../shell/errors.ts";
import { loadTexts, t } from "../shell/i18n.ts";
import { rememberProgress } from "./brought.ts";
import { engine } from "./engine.ts";

export interface Found {
  puzzles: string[];
  /** The entries that could not be read, in words. */
  problems: string[];
}

/** Reads a file or pasted text. It throws only if there is no good puzzle in it at all. */
export async function readPuzzles(source: File | string): Promise<Found> {
  const name = typeof source === "string" ? t("sudoku.open.pasted") : source.name;
  const blob = new Blob([source]);
  if (blob.size > LIMITS.importedFileBytes) {
    throw new Refusal(
      t("sudoku.open.tooLarge", { name, megabytes: LIMITS.importedFileBytes / 2 ** 20 }),
    );
  }
  const { puzzles, progress, errors, moreErrors } = await engine.read(
    new Uint8Array(await blob.arrayBuffer()),
  );
  if (errors.length > 0) await loadTexts("parse");
  const problems = errors.map(({ code, params, line }) =>
    t("sudoku.open.problem", { name, cause: t(`parse.${code}`, { ...params, line }) }),
  );
  const andMore = (count: number) => (count > 0 ? [t("sudoku.open.moreProblems", { count })] : []);
  if (puzzles.length === 0) {
    throw new Refusal([problems[0], ...andMore(problems.length + moreErrors - 1)].join(" "));
  }
  rememberProgress(progress);
  return { puzzles, problems: [...problems, ...andMore(moreErrors)] };
}
