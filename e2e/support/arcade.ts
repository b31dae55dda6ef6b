// The server for a test's own process. `bundle.ts` compiles it as the product is compiled.
export { hostGreeting } from "../../src/server/greeting.ts";
export { newHostLink } from "../../src/server/host/first-host.ts";
export { startTestServer } from "../../src/server/testing/server.ts";
