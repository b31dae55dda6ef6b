// How Sudoku boards look and behave.
import * as z from "zod/mini";
import { SUDOKU_BOARDS } from "../../../contract/group-rules.ts";
import { flag } from "../../shell/settings-store.ts";
import { settingsByPupil } from "../../shell/settings-by-pupil.ts";

/** Null until the player chooses. */
const board = z.catch(z.nullable(z.enum(SUDOKU_BOARDS)), null);

export const options = settingsByPupil(
  "sudoku",
  z.object({
    digitFirst: flag(false),
    highlightPeers: flag(true),
    highlightEquals: flag(true),
    markConflicts: flag(true),
    showTimer: flag(true),
    pictures: flag(false),
    /** The last game that was set with pictures, and in which the player chose digits. */
    digitsIn: z.catch(z.string(), ""),
    smallBoard: board,
    largeBoard: board,
    /** Set by earlier versions. It stands for the expert's board where none has been chosen since. */
    expert: flag(false),
    /** By player and size of grid. */
    showWrong: z.catch(z.record(z.string(), z.boolean()), {}),
  }),
);
