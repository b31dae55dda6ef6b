import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { sqliteFile } from "./db/open.ts";
import type { Settings } from "./settings.ts";

/** Home routers' addresses first, ahead of those of VPNs and containers. */
function networkAddresses(): string[] {
  const atHome = (address: string) => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => atHome(b) - atHome(a));
}

const isEverywhere = (host: string) => host === "0.0.0.0" || host === "::";

const originAt = ({ tlsCert }: Settings, name: string, port: number) =>
  `${tlsCert ? "https" : "http"}://${name.includes(":") ? `[${name}]` : name}:${port}`;

/** With a public address, no other may write, so the link has to be on it. */
export function hostGreeting(settings: Settings, port: number, path: string): string {
  const { host, publicUrl } = settings;
  const origin = publicUrl ?? originAt(settings, isEverywhere(host) ? "127.0.0.1" : host, port);
  return `This arcade has no host yet. To become it, open this link, which works once:\n${origin}${path}`;
}

/** What the operator reads at the start: where the arcade is, and how phones get in. */
export function greeting(settings: Settings, port: number, addresses = networkAddresses()): string {
  const { host, publicUrl, databaseUrl } = settings;
  const urlOf = (name: string) => originAt(settings, name, port);
  const everywhere = isEverywhere(host);
  const hereOnly = /^(127\.|localhost$|::1$)/.test(host);

  const lines = [
    `Ninedots is running at ${urlOf(everywhere ? "127.0.0.1" : host)}`,
    `Its data is in ${databaseUrl ? "PostgreSQL" : sqliteFile(settings)}`,
  ];
  const reachable = everywhere ? addresses : [host].filter(() => !hereOnly);
  const [forPhones, ...others] = publicUrl ? [publicUrl] : reachable.map(urlOf);
  if (!forPhones) {
    lines.push(
      everywhere
        ? "This computer is on no network, so phones cannot reach it."
        : "To let phones on your network in, start it with --host 0.0.0.0",
    );
    return lines.join("\n");
  }

  lines.push(`On a phone, open ${[forPhones, ...others].join(" or ")}`);
  lines.push(renderUnicodeCompact(forPhones, { border: 2 }));
  if (forPhones.startsWith("http:")) {
    lines.push("Over plain HTTP everything works but installing, offline loading and push.");
  }
  return lines.join("\n");
}
