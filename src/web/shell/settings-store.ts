import { reactive, watch } from "vue";
import * as z from "zod/mini";

const VERSION = 1;

/**
 * A reactive object that lives in localStorage and follows changes made in other tabs.
 * Every field of `schema` needs a `z.catch`, so that one bad field does not cost the others.
 */
export function settingsStore<Shape extends z.core.$ZodShape>(
  name: string,
  schema: z.ZodMiniObject<Shape>,
): z.infer<typeof schema> {
  const key = `ninedots.${name}`;
  const read = () => {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? "{}"));
    } catch {
      return schema.parse({});
    }
  };
  const state = reactive(read()) as z.infer<typeof schema>;
  let adopting = false;

  watch(
    () => JSON.stringify({ version: VERSION, ...state }),
    (text) => {
      if (adopting) return;
      try {
        localStorage.setItem(key, text);
      } catch {
        // With storage blocked, the choice still holds until the page closes.
      }
    },
    { flush: "sync" },
  );
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    adopting = true;
    Object.assign(state, read());
    adopting = false;
  });
  return state;
}

export const flag = (fallback: boolean) => z.catch(z.boolean(), fallback);
