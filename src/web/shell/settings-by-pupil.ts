// A device's settings, in which what a pupil changes does not pass to the next child on the tablet.
import { computed } from "vue";
import * as z from "zod/mini";
import { owner, pupil } from "../offline/identity.ts";
import { settingsStore } from "./settings-store.ts";

const byOwner = z.object({ changed: z.catch(z.record(z.string(), z.looseObject({})), {}) });

/** Like `settingsStore`. A pupil starts from the device's settings. */
export function settingsByPupil<Shape extends z.core.$ZodShape>(
  name: string,
  schema: z.ZodMiniObject<Shape>,
): z.infer<typeof schema> {
  const device = settingsStore(name, schema);
  const pupils = settingsStore(`${name}-pupils`, byOwner);
  const own = () => pupils.changed[owner.value];
  const current = computed(() => (pupil.value ? schema.parse({ ...device, ...own() }) : device));

  return new Proxy({} as typeof device, {
    get: (_, field) => Reflect.get(current.value, field),
    set(_, field, value) {
      if (!pupil.value) return Reflect.set(device, field, value);
      pupils.changed[owner.value] = { ...own(), [field]: value };
      return true;
    },
  });
}
