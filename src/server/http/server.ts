import { readFileSync } from "node:fs";
import { finished } from "node:stream";
import { createSecureContext } from "node:tls";
import cookie from "@fastify/cookie";
import Fastify, {
  type FastifyInstance,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from "fastify";
import { LIMITS } from "../../contract/constants.ts";
import { MINUTE } from "../calendar.ts";
import { ApiError, codeOf, messageOf, OperatorError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { describeFailure } from "./failures.ts";
import { addGuards } from "./guards.ts";
import { requireTameShape } from "./json-shape.ts";

export interface LogStream {
  write(line: string): void;
}

function readCertificate({ tlsCert, tlsKey }: Settings) {
  if (!tlsCert || !tlsKey) return null;
  try {
    const pair = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(pair);
    return pair;
  } catch (error) {
    throw new OperatorError(`Cannot use --tls-cert and --tls-key: ${messageOf(error)}`);
  }
}

function logger(level: string, stream: LogStream): FastifyServerOptions["logger"] {
  // Only these fields are logged, as a database error's others quote the row that it failed on.
  const err = (error: Error) => ({
    type: error.name,
    code: codeOf(error),
    message: messageOf(error),
    stack: error.stack ?? "",
  });
  return { level, stream, serializers: { err } };
}

/**
 * On closing, ends every connection once the last request is answered. Left alone, the server would
 * wait for those that browsers keep open, or open ahead of need.
 */
function hangUpWhenDone(app: FastifyInstance): void {
  let underWay = 0;
  let closing = false;
  function hangUpIfDone() {
    if (closing && underWay === 0) app.server.closeAllConnections();
  }
  function answered() {
    underWay--;
    hangUpIfDone();
  }
  app.server.on("request", (_request, response) => {
    underWay++;
    response.on("close", answered);
  });
  app.addHook("preClose", async () => {
    closing = true;
    hangUpIfDone();
  });
}

/**
 * A connection that closes with part of a body unread is reset, and the refusal may be lost with it:
 * nginx then answers 502. So the rest is read first, unless it is far too long.
 */
function hearOutBeforeRefusing(app: FastifyInstance): void {
  app.addHook("onSend", ({ raw, headers }, reply, _payload, done) => {
    const worthReading = Number(headers["content-length"]) <= 4 * LIMITS.bodyBytes;
    if (reply.statusCode < 400 || raw.complete || !worthReading) return done();
    finished(raw.resume(), () => done());
  });
}

async function readJson(_request: FastifyRequest, text: string): Promise<unknown> {
  requireTameShape(text);
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw new ApiError("invalid-request", "The body is not valid JSON.");
  }
}

/** Fastify with our limits, guards and logging, and no routes yet. */
export function createHttpServer(settings: Settings, logStream: LogStream): FastifyInstance {
  const app: FastifyInstance = Fastify({
    https: readCertificate(settings),
    logger: logger(settings.logLevel, logStream),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: MINUTE,
    trustProxy: settings.trustProxy > 0 && ((_address, hop) => hop < settings.trustProxy),
    // While closing, a request on an open connection is still served, and the connection then ends.
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors(error, request, reply) {
      void reply.send(describeFailure(error, { request, reply }) as never);
    },
  });

  void app.register(cookie);
  addGuards(app, settings);
  hangUpWhenDone(app);
  hearOutBeforeRefusing(app);

  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, readJson);

  if (settings.logLevel === "debug") {
    app.addHook("onResponse", async ({ log, method, routeOptions }, reply) => {
      const ms = Math.round(reply.elapsedTime);
      log.debug({ method, route: routeOptions.url, status: reply.statusCode, ms }, "Answered");
    });
  }
  return app;
}
