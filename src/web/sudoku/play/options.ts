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
    expert: flag(false),
  }),
);
