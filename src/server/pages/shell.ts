import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Exchange } from "../http/router.ts";
import type { Services } from "../services.ts";
import { headTags } from "./previews.ts";

const NOT_BUILT = "<!doctype html><title>Ninedots</title>The web app is not built: npm run build";

/** For the addresses that are both a page and a published route. */
export function wantsJson({ request, reply }: Exchange): boolean {
  reply.header("vary", "accept");
  const { accept = "" } = request.headers;
  return accept.includes("application/json") && !accept.includes("text/html");
}

export function redirect({ reply }: Exchange, location: string): string {
  reply.code(302).header("location", location).header("cache-control", "no-store");
  return "";
}

/** The app's one HTML file, which every page is. */
export class Shell {
  readonly #services: Services;
  readonly #file: string;

  constructor(services: Services, webFolder: string) {
    this.#services = services;
    this.#file = join(webFolder, "index.html");
  }

  /** The file is read each time, so that it never names the assets of an earlier build. */
  async page({ request, reply }: Exchange): Promise<string> {
    reply.type("text/html; charset=utf-8").header("cache-control", "no-cache, private");
    const html = await readFile(this.#file, "utf8").catch(() => undefined);
    if (html === undefined) {
      reply.code(503);
      return NOT_BUILT;
    }
    const tags = await headTags(this.#services, request);
    return html.replace("</head>", () => `${tags}\n</head>`);
  }
}
