import { reactive, watch } from "vue";
import * as z from "zod/mini";
import { localItem } from "./local-item.ts";

const VERSION = 1;

/**
 * A reactive object that lives in localStorage and follows changes made in other tabs.
 * Every field of `schema` needs a `z.catch`, so that one bad field does not cost the others.
 */
export function settingsStore<Shape extends z.core.$ZodShape>(
  name: string,
  schema: z.ZodMiniObject<Shape>,
): z.infer<typeof schema> {
  const item = localItem(name);
  const read = () => schema.safeParse(item.read()).data ?? schema.parse({});
  const state = reactive(read()) as z.infer<typeof schema>;
  let adopting = false;

  watch(
    () =>
      Object.entries(state).map(([name, value]) => ({ name, value, text: JSON.stringify(value) })),
    (fields, before) => {
      if (adopting) return;
      // Only what changed is written, which keeps whole whatever a later version has stored.
      const changed = fields.filter(({ text }, index) => text !== before[index]?.text);
      const changes = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
      item.write({ version: VERSION, ...state, ...item.read(), ...changes });
    },
    { flush: "sync" },
  );
  function adopt(): void {
    adopting = true;
    Object.assign(state, read());
    adopting = false;
  }
  addEventListener("storage", (event) => event.key === item.key && adopt());
  // A page that Back brings out of the browser's cache has heard of no change meanwhile.
  addEventListener("pageshow", (event) => event.persisted && adopt());
  return state;
}

export const flag = (fallback: boolean) => z.catch(z.boolean(), fallback);
