import { onTestFinished } from "vitest";
import { listenAsPushService } from "./push-listener.ts";

export { verifyVapid } from "./push-listener.ts";

/** A push service that lasts for one test. */
export async function startPushService(certificate: { cert: string; key: string }) {
  const service = await listenAsPushService(certificate);
  onTestFinished(service.close);
  return service;
}
