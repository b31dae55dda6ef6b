import type { FastifyInstance } from "fastify";
import { collectDefaultMetrics, Histogram, Registry } from "prom-client";
import { ApiError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { describeFailure } from "./failures.ts";
import { metricsGuard } from "./metrics-guard.ts";

const CLOSED = "The metrics are closed to this request. See --metrics-from and --metrics-token.";

export function addMetrics(app: FastifyInstance, settings: Settings): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: "ninedots_http_request_duration_seconds",
    help: "Time taken to answer requests.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [register],
  });

  app.addHook("onResponse", async ({ method, routeOptions }, reply) => {
    // The route's pattern, never its address, so that the labels stay few and name no one.
    const labels = { method, route: routeOptions.url ?? "none", status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
  });

  const mayRead = metricsGuard(settings);
  let warned = false;
  app.get("/metrics", async (request, reply) => {
    if (!mayRead(request)) {
      // A scraper shows only the status, so the log tells its operator why.
      if (!warned) request.log.warn(CLOSED);
      warned = true;
      return describeFailure(new ApiError("not-found", CLOSED), { request, reply });
    }
    reply.type(register.contentType);
    return register.metrics();
  });
}
