import * as z from "zod/mini";
import { language } from "./players.ts";
import { ok, type RouteTable, text } from "./route.ts";

const timeOfDay = z.string().check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/));

const pushPreferences = z.object({
  /** Every six hours until the daily Sudoku is done. */
  reminders: z.boolean(),
  /** Once, after three days away. */
  invitations: z.boolean(),
  /** Like 22:00 to 07:00, in the player's own zone, such as Europe/Riga. `to` is not included. */
  quietHours: z.nullable(z.object({ from: timeOfDay, to: timeOfDay, timeZone: text(64) })),
  language,
});
export type PushPreferences = z.infer<typeof pushPreferences>;

/** What the service worker receives. `url` is a path in the app. */
export interface PushPayload {
  title: string;
  body: string;
  url: string;
  tag: string;
}

const endpoint = text(2048);

export const pushRoutes = {
  "GET /api/push/key": {
    summary: "The VAPID public key, in base64url.",
    access: "public",
    reply: z.object({ publicKey: z.string() }),
  },
  "PUT /api/push/subscription": {
    summary:
      "Subscribes a browser for as long as its sign-in lasts. The body is its PushSubscription as JSON.",
    access: "account",
    pupils: false,
    body: z.object({
      endpoint,
      keys: z.object({ p256dh: text(200), auth: text(200) }),
      language: z.optional(language),
    }),
    reply: ok,
  },
  "DELETE /api/push/subscription": {
    summary: "Unsubscribes a browser. A repeat changes nothing.",
    access: "account",
    pupils: false,
    body: z.object({ endpoint }),
    reply: ok,
  },
  "POST /api/push/status": {
    summary: "Whether this browser is subscribed for me. Its push service may have ended that.",
    access: "account",
    pupils: false,
    body: z.object({ endpoint }),
    reply: z.object({ subscribed: z.boolean() }),
  },
  "GET /api/push/preferences": {
    summary: "Which messages I get, and when.",
    access: "account",
    pupils: false,
    reply: pushPreferences,
  },
  "PUT /api/push/preferences": {
    summary: "Changes the preferences that are given.",
    access: "account",
    pupils: false,
    body: z.partial(pushPreferences),
    reply: pushPreferences,
  },
  "POST /api/push/test": {
    summary: "Sends a test message to each of my browsers, or to one, quiet hours or not.",
    access: "account",
    pupils: false,
    body: z.object({ endpoint: z.optional(endpoint) }),
    /** How many messages were tried, and how many of them their push services took. */
    reply: z.object({ queued: z.int(), accepted: z.int() }),
  },
} as const satisfies RouteTable;
