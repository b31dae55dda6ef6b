import { shallowRef } from "vue";
import { t } from "../shell/i18n.ts";
import { toast } from "../shell/toasts.ts";
import { keepLanguage } from "./language.ts";
import { exclusively } from "./sync.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** A new version that is ready. It takes over when the player says so, or when all tabs have closed. */
export const update = shallowRef<ServiceWorker | null>(null);
export const installPrompt = shallowRef<InstallPrompt>();

const HOUR = 3_600_000;
const TAKE_OVER_MS = 5000;

async function register(): Promise<void> {
  // First, so that the worker finds which language to keep.
  await keepLanguage();
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  const look = () => (update.value = navigator.serviceWorker.controller && registration.waiting);
  look();
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", look),
  );
  setInterval(() => void registration.update().catch(() => undefined), HOUR);
}

export function startInstallation(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  // Service workers exist only on secure origins. Without one, all but offline loading still works.
  if (import.meta.env.PROD && "serviceWorker" in navigator) register().catch(console.warn);
}

export async function install(): Promise<void> {
  await installPrompt.value?.prompt();
  installPrompt.value = undefined;
  void navigator.storage?.persist();
}

/** The old worker lets go only while no request passes through it, so syncing waits meanwhile. */
export function applyUpdate(): Promise<void> {
  const { serviceWorker } = navigator;
  return exclusively(
    () =>
      new Promise((done) => {
        const timer = setTimeout(() => location.reload(), TAKE_OVER_MS);
        serviceWorker.oncontrollerchange = () => location.reload();
        serviceWorker.onmessage = ({ data }) => {
          if (data !== "other-tabs") return;
          clearTimeout(timer);
          serviceWorker.oncontrollerchange = null;
          toast(t("shell.closeOtherTabs"));
          done();
        };
        update.value?.postMessage("take-over");
      }),
  );
}
