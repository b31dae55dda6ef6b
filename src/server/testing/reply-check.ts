// Holds every reply of every server in a test run against the contract, whoever asked and however.
// It hooks into Fastify itself, so no test can go around it.
import { subscribe } from "node:diagnostics_channel";
import { Readable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import type { FastifyInstance } from "fastify";
import { ERROR_STATUS, type ErrorReply } from "../../contract/errors.ts";
import type { Route } from "../../contract/route.ts";
import { routes } from "../../contract/routes.ts";

/** The first field of `sent` that parsing dropped or changed. */
function firstExtra(sent: unknown, parsed: unknown, path = ""): string | undefined {
  if (isDeepStrictEqual(sent, parsed)) return undefined;
  if (!(sent instanceof Object && parsed instanceof Object)) return path;
  const within = ([name, field]: [string, unknown]) =>
    firstExtra(field, Reflect.get(parsed, name), `${path}.${name}`);
  return Object.entries(sent).map(within).find(Boolean);
}

/** What is wrong with a JSON reply, if anything. A field that its schema does not name is wrong. */
export function faultOf(key: string, status: number, text: string): string | undefined {
  const body = JSON.parse(text) as ErrorReply;
  if (status !== 200) {
    const { code, message } = body;
    const fits = isDeepStrictEqual(body, { status: "error", code, message });
    return fits && message && ERROR_STATUS[code] === status
      ? undefined
      : `${key}: ${status} ${text}`;
  }
  const parsed = (routes as Record<string, Route>)[key]?.reply.safeParse(body);
  if (!parsed) return undefined;
  if (!parsed.success) return `${key}: ${parsed.error.message}`;
  const extra = firstExtra(body, parsed.data);
  return extra && `${key}: the schema does not allow ${extra}`;
}

async function* checkedAtItsEnd(stream: Readable, check: (text: string) => void) {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) {
    chunks.push(Buffer.from(chunk));
    yield chunk;
  }
  check(Buffer.concat(chunks).toString());
}

/** For each server that this process makes from now on. */
export function checkAllReplies(report: (fault: string) => void): void {
  subscribe("fastify.initialization", (message) =>
    (message as { fastify: FastifyInstance }).fastify.addHook(
      "onSend",
      (request, reply, payload, done) => {
        if (!String(reply.getHeader("content-type")).startsWith("application/json")) return done();
        const key = `${request.method} ${request.routeOptions.url}`;
        function check(text: string) {
          const fault = faultOf(key, reply.statusCode, text);
          if (fault) report(fault);
        }
        if (payload instanceof Readable) {
          const isOurs = key in routes;
          return done(null, isOurs ? Readable.from(checkedAtItsEnd(payload, check)) : payload);
        }
        if (payload) check(String(payload));
        done();
      },
    ),
  );
}
