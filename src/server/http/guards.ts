import type { FastifyInstance, FastifyRequest } from "fastify";
import { CONTENT_POLICY } from "../../contract/content-policy.ts";
import { DAY, SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import type { Settings } from "../settings.ts";

const HEADERS = {
  "content-security-policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  "x-content-type-options": "nosniff",
  // Not no-referrer: under it, browsers send "Origin: null" with our own forms.
  "referrer-policy": "same-origin",
};

/** Browsers ignore these over plain HTTP, with a warning in the console. */
const httpsHeaders = ({ hsts }: Settings) => ({
  ...HEADERS,
  ...(hsts !== false && { "strict-transport-security": `max-age=${(hsts * DAY) / SECOND}` }),
  "cross-origin-opener-policy": "same-origin",
});

/** The base of links. */
export function originOf(request: FastifyRequest, { publicUrl }: Settings): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

export function isHttps(request: FastifyRequest, settings: Settings): boolean {
  return originOf(request, settings).startsWith("https:");
}

function isOurs(address: string, request: FastifyRequest, { publicUrl }: Settings): boolean {
  if (!URL.canParse(address)) return false;
  const { origin, host } = new URL(address);
  // The scheme is left out, as a proxy that we do not trust may have ended the TLS.
  return publicUrl ? origin === publicUrl : host === request.host.toLowerCase();
}

/**
 * Refuses a request that another site made a browser send. Over plain HTTP browsers send no
 * Sec-Fetch-Site, and with a GET no Origin. Other clients send none of the three, and pass.
 */
export function refuseCrossSite(request: FastifyRequest, settings: Settings): void {
  const { "sec-fetch-site": site, origin, referer } = request.headers;
  const source = origin ?? referer;
  const foreignSite = site !== undefined && site !== "same-origin" && site !== "none";
  if (foreignSite || (source !== undefined && !isOurs(source, request, settings))) {
    throw new ApiError(
      "cross-site",
      `This request came from a page outside ${originOf(request, settings)}. ` +
        "Behind a proxy, set --public-url to the address that players use.",
    );
  }
}

export function addGuards(app: FastifyInstance, settings: Settings): void {
  const overHttps = httpsHeaders(settings);
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(isHttps(request, settings) ? overHttps : HEADERS);
    if (request.method !== "GET" && request.method !== "HEAD") refuseCrossSite(request, settings);
    done();
  });
}
