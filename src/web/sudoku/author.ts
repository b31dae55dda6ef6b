import type { Author } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";
import { shortId } from "../shell/uuid.ts";

const device = settingsStore("device", z.object({ name: z.catch(z.string(), "") }));

/** This browser, as the author of moves. Its tabs share the name, and so each other's Undo. */
export const thisDevice: Author = {
  get name() {
    return (device.name ||= shortId());
  },
  now: () => Date.now(),
  newId: shortId,
};
