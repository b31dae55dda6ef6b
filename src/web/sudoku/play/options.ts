import * as z from "zod/mini";
import { flag, settingsStore } from "../../shell/settings-store.ts";

export const options = settingsStore(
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
    expert: flag(false),
  }),
);
