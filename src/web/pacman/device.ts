import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";
import { uuid } from "../shell/uuid.ts";

const device = settingsStore("device", z.object({ id: z.catch(z.string(), "") }));

/** Lets the server tell the start of a daily or a challenge that is sent again from one on another device. */
export const deviceId = (): string => (device.id ||= uuid());
