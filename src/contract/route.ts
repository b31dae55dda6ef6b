import * as z from "zod/mini";
import type { ErrorCode } from "./errors.ts";

/**
 * - `public`: anyone.
 * - `visitor`: anyone; a request with no cookie gets a guest's.
 * - `player`: a guest or an account.
 * - `account`: an account.
 * - `host`: an account that runs the arcade.
 *
 * A private arcade has no guests, and opens only its `door` routes to someone who is not signed in.
 */
export type Access = "public" | "visitor" | "player" | "account" | "host";

export interface Route {
  summary: string;
  access: Access;
  /** A `public` route that is needed for getting in, and tells a stranger nothing about anyone. */
  door?: true;
  /** Closed to pupils, who otherwise count as accounts. */
  pupils?: false;
  /** A write that stores nothing, and so counts towards no quota. */
  fleeting?: true;
  params?: z.ZodMiniType;
  query?: z.ZodMiniType;
  body?: z.ZodMiniType;
  reply: z.ZodMiniType;
}

export type RouteTable = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Route>;

/** A value out of range aborts, so that the rest of a long list is not checked in vain. */
export const between = (min: number, max: number) =>
  z.int().check(z.minimum(min, { abort: true }), z.maximum(max, { abort: true }));

/** Every text that a route takes has a bound, which comes before any other work on it. */
export const text = (most: number, refusal?: ErrorCode) =>
  z.string().check(z.maxLength(most, { abort: true, error: refusal }));

/** So has every list. `refusal` is the error for one that is too long. */
export const list = <Item extends z.ZodMiniType>(most: number, item: Item, refusal?: ErrorCode) =>
  z.array(item).check(z.maxLength(most, { abort: true, error: refusal }));

// As they are typed, with room for spaces and loose accents. Their own limits hold once they are tidied.
export const typedName = text(400, "name-too-long");
export const typedTitle = text(400, "title-invalid");
export const typedPassword = text(1024, "password-too-long");

/** A whole number that may come as a string, as it does in a path, a query or a form. */
export const numeric = (min: number, max: number) =>
  z.pipe(
    z.union([z.number(), z.pipe(text(40).check(z.regex(/^\s*-?\d+\s*$/)), z.transform(Number))], {
      error: "expected a whole number",
    }),
    between(min, max),
  );

/** `true` or `false` in a query. */
export const flag = z.union([
  z.boolean(),
  z.pipe(
    z.pipe(
      text(10),
      z.transform((typed): unknown => typed),
    ),
    z.stringbool(),
  ),
]);

export const MAX_ID = 2 ** 31 - 1;
export const id = between(1, MAX_ID);
export const uuid = z.uuid().check(z.toLowerCase());

/** Milliseconds since 1970, by the server's clock. */
export const instant = z.int();

/** A date such as 2026-12-31, in the server's time zone. */
export const day = z.iso.date();

export const empty = z.object({});
export const ok = z.object({ status: z.literal("ok") });

/** The reply of a route that stays open, and sends server-sent events of this shape. */
export const eventStream = z.object({
  id: z.optional(z.int()),
  event: z.optional(z.string()),
  data: z.string(),
});

/** A reply that is a download, and no JSON. */
export const file = z.string();
