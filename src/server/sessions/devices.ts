// A browser remembers which accounts have signed in on it, so that others' wrong passwords do not
// lock them out of it. The cookie is a random name and a signed mark for each. It signs no one in.
import { randomBytes } from "node:crypto";
import type { FastifyRequest } from "fastify";
import type { Exchange } from "../http/router.ts";
import type { Services } from "../services.ts";
import { cookieOptions, signToken } from "./sessions.ts";

const COOKIE = "ninedots-device";
/** A class may share one tablet. */
const MOST_ACCOUNTS = 40;

function partsOf(request: FastifyRequest): string[] {
  const value = request.cookies[COOKIE] ?? "";
  return /^[\w-]{12}(\.[\w-]{12})*$/.test(value) ? value.split(".") : [];
}

const markOf = ({ cookieSecret }: Services, device: string, playerId: number) =>
  signToken(`device ${device} ${playerId}`, cookieSecret).slice(0, 12);

/** The device's name, if this account has used it. */
export function knownDevice(services: Services, request: FastifyRequest, playerId: number) {
  const [device, ...marks] = partsOf(request);
  return device && marks.includes(markOf(services, device, playerId)) ? device : undefined;
}

/** The browser's own random name, which it is given by `nameDevice` if it has none. */
export const deviceName = (request: FastifyRequest): string | undefined => partsOf(request)[0];

export const newDeviceName = () => randomBytes(9).toString("base64url");

export function nameDevice(services: Services, exchange: Exchange, name: string): void {
  const value = [name, ...partsOf(exchange.request).slice(1)].join(".");
  exchange.reply.setCookie(COOKIE, value, cookieOptions(services, exchange));
}

/** Call this after the sign-in cookie is set, as simple clients keep only a reply's first cookie. */
export function rememberDevice(services: Services, exchange: Exchange, playerId: number): void {
  const [device = newDeviceName(), ...marks] = partsOf(exchange.request);
  const newestFirst = [...new Set([markOf(services, device, playerId), ...marks])];
  const value = [device, ...newestFirst.slice(0, MOST_ACCOUNTS)].join(".");
  // The request that ends a sign-in may itself be asking for the class's names.
  exchange.request.cookies[COOKIE] = value;
  exchange.reply.setCookie(COOKIE, value, cookieOptions(services, exchange));
}
