import { ref } from "vue";
import type { Router } from "vue-router";
import { t } from "../shell/i18n.ts";
import { toast } from "../shell/toasts.ts";
import { hasServer } from "../offline/hosting.ts";
import { serverFiles } from "./app-files.ts";

/** The first page did not load, so there is none to stay on. */
export const stranded = ref(false);

/**
 * A page's script may be gone with an old version, or out of reach with the server. A full load
 * mends the first, and in the second would swap the app for the browser's error page.
 */
export function recoverNavigation(router: Router): void {
  router.onError(async (error, to, from) => {
    console.warn(error);
    if (from.matched.length === 0) return void (stranded.value = true);
    try {
      await serverFiles();
      location.assign(router.resolve(to).href);
      // A site's pages differ only in the fragment, which loads nothing.
      if (!hasServer) location.reload();
    } catch {
      toast(t(hasServer ? "errors.unreachable" : "shell.notLoaded"), "bad");
    }
  });
  router.afterEach(() => (stranded.value = false));
}
