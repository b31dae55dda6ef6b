import * as z from "zod/mini";
import { flag, settingsStore } from "../shell/settings-store.ts";

export const options = settingsStore("pacman", z.object({ pad: flag(false), sight: flag(false) }));
