import { toRef } from "vue";
import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";

/** A guest's, remembered so that the next room takes one tap. */
export const nickname = toRef(
  settingsStore("live", z.object({ nickname: z.catch(z.string(), "") })),
  "nickname",
);
