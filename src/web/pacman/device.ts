import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";
import { uuid } from "../shell/uuid.ts";

const device = settingsStore("device", z.object({ id: z.catch(z.string(), "") }));

/** Lets the server tell a daily's start that is sent again from one on another device. */
export const deviceId = (): string => (device.id ||= uuid());
