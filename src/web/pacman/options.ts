import * as z from "zod/mini";
import { flag, settingsStore } from "../shell/settings-store.ts";

export const options = settingsStore(
  "pacman",
  z.object({ sound: flag(true), pad: flag(false), sight: flag(false) }),
);
