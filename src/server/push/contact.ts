import { isIP } from "node:net";
import type { Settings } from "../settings.ts";

const PLACEHOLDER = "mailto:push@example.com";
const LOCAL_NAME =
  /^[^.]*$|\.(localhost|local|localdomain|lan|home|home\.arpa|internal|test|invalid)$/;

/** Apple refuses every message whose sender's contact is not on the public internet. */
function isLocal(contact: string): boolean {
  const { hostname, pathname } = new URL(contact);
  const host = (hostname || pathname.split("@").at(-1)!).toLowerCase().replace(/\.$/, "");
  return isIP(host) !== 0 || LOCAL_NAME.test(host);
}

/** The subject of our signatures: the first that is public of the setting and an HTTPS address. */
export function pushContactOf({ pushContact, publicUrl }: Settings, warn: (text: string) => void) {
  const offered = [pushContact, publicUrl?.startsWith("https:") ? publicUrl : undefined];
  const contact = offered.find((url) => url && !isLocal(url)) ?? PLACEHOLDER;
  if (pushContact && contact !== pushContact) {
    warn(`Apple refuses a local --push-contact like ${pushContact}, so ${contact} is used.`);
  }
  return contact;
}
