// The picture reader is large, and many never need it. So it is not installed with the app:
// the page that first uses it keeps it here, and the service worker serves and renews it.

import { STORAGE } from "../offline/hosting.ts";

export const ON_USE_CACHE = `${STORAGE}-on-use`;

export const isFetchedOnUse = (url: string): boolean => /assets\/scan\.worker-/.test(url);
