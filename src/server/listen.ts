import type { AddressInfo } from "node:net";
import type { App } from "./app.ts";
import { codeOf, messageOf, OperatorError } from "./errors.ts";

/** Returns the port, which the system chooses if the setting is 0. */
export async function listen(app: App): Promise<number> {
  const { host, port } = app.services.settings;
  // Fastify announces each address in the log, where it would only repeat the greeting.
  const { level } = app.http.log;
  app.http.log.level = "silent";
  try {
    await app.http.listen({ host, port });
    return (app.http.server.address() as AddressInfo).port;
  } catch (error) {
    await app.close();
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
    };
    throw new OperatorError(
      causes[codeOf(error)] ?? `Cannot listen on ${host} (--host, HOST): ${messageOf(error)}`,
    );
  } finally {
    app.http.log.level = level;
  }
}
