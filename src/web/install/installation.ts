import { shallowRef } from "vue";
import { t } from "../shell/i18n.ts";
import { toast } from "../shell/toasts.ts";
import { isThisVersion, serverFiles, warmCache } from "./app-files.ts";
import { keepLanguage, textFiles } from "./language.ts";
import { exclusively } from "../offline/sync.ts";
import { SERVICE_WORKER } from "../offline/hosting.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/**
 * A new version that is ready: a worker that waits or, where there are none, the server's files.
 * It takes over when the player says so, or when all tabs have closed.
 */
export const update = shallowRef<ServiceWorker | "on-server" | null>(null);
export const installPrompt = shallowRef<InstallPrompt>();

const HOUR = 3_600_000;
const TAKE_OVER_MS = 5000;

/** Each of these two keeps the app's files, and gives a way to look for a new version. */
type Look = () => Promise<unknown>;

function withWorker(registration: ServiceWorkerRegistration): Look {
  const note = () => (update.value = navigator.serviceWorker.controller && registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", note);
  note();
  follow();
  registration.addEventListener("updatefound", follow);
  return () => registration.update();
}

function withoutWorker(): Look {
  async function look(): Promise<void> {
    const files = await serverFiles();
    if (isThisVersion(files)) await warmCache([...files, ...textFiles()]);
    else update.value = "on-server";
  }
  look().catch(console.warn);
  return look;
}

async function followVersions(): Promise<void> {
  // First, so that the worker finds which language to keep.
  await keepLanguage();
  // Service workers exist only on secure origins, and not in every private window.
  const look =
    "serviceWorker" in navigator
      ? await navigator.serviceWorker.register(SERVICE_WORKER).then(withWorker, withoutWorker)
      : withoutWorker();
  const lookIfShown = () => void (document.hidden || look().catch(() => undefined));
  setInterval(lookIfShown, HOUR);
  document.addEventListener("visibilitychange", lookIfShown);
  addEventListener("online", lookIfShown);
}

export function startInstallation(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  if (import.meta.env.PROD) followVersions().catch(console.warn);
}

export async function install(): Promise<void> {
  await installPrompt.value?.prompt();
  installPrompt.value = undefined;
  void navigator.storage?.persist();
}

/** The old worker lets go only while no request passes through it, so syncing waits meanwhile. */
export async function applyUpdate(): Promise<void> {
  const worker = update.value;
  if (!worker || worker === "on-server") return location.reload();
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
        worker.postMessage("take-over");
      }),
  );
}
