/** Chrome's two, Firefox's, Safari's and Edge's. */
const KNOWN_SERVICES = [
  "fcm.googleapis.com",
  "jmt17.google.com",
  "*.push.services.mozilla.com",
  "*.push.apple.com",
  "*.notify.windows.com",
];

/**
 * The entry of the allowed list that a subscription's address fits, if any. The server posts to
 * these addresses, so without the list a player could aim it at any host that it can reach.
 */
export function serviceOf(endpoint: string, moreServices: string[]): string | undefined {
  if (!/^[!-~]+$/.test(endpoint) || !URL.canParse(endpoint)) return undefined;
  const { protocol, username, password, host } = new URL(endpoint);
  if (protocol !== "https:" || username || password) return undefined;
  return [...KNOWN_SERVICES, ...moreServices].find((service) =>
    service.startsWith("*.") ? host.endsWith(service.slice(1)) : host === service,
  );
}
