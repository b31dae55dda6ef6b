// Whether there is a server, and where the app's files are. The service worker shares this module.
// `ninedots site` marks a static site's page with its folder, and that page marks its worker's address.

const { document, location } = globalThis as {
  document?: { querySelector?(selector: string): { content: string } | null };
  location?: { href: string; search: string };
};

const SITE_MARK = "?site";

const siteFolder = document
  ? document.querySelector?.("meta[name=site]")?.content
  : location?.search === SITE_MARK && "./";

/** An arcade has one. A static site has not: it sends nothing, and shows nothing that needs one. */
export const hasServer = !siteFolder;

/** What comes before the path of each file: nothing, or a site's folder with no slash at its end. */
export const BASE = siteFolder ? new URL(siteFolder, location!.href).pathname.slice(0, -1) : "";

export const SERVICE_WORKER = `${BASE}/service-worker.js${hasServer ? "" : SITE_MARK}`;

/** Begins the name of all that the browser keeps, so that two sites on one origin keep apart. */
export const STORAGE = hasServer ? "ninedots" : `ninedots@${BASE}/`;
