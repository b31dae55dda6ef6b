import { onScopeDispose, ref, type Ref } from "vue";

type Events = WindowEventMap & DocumentEventMap;

/** Listens for as long as the calling component lives. */
export function useEvent<Name extends keyof Events>(
  target: EventTarget,
  name: Name,
  listener: (event: Events[Name]) => void,
): void {
  target.addEventListener(name, listener as EventListener);
  onScopeDispose(() => target.removeEventListener(name, listener as EventListener));
}

export function useInterval(ms: number, tick: () => void): void {
  const timer = setInterval(tick, ms);
  onScopeDispose(() => clearInterval(timer));
}

/** The time, renewed often enough for a display of seconds. */
export function useNow(): Ref<number> {
  const now = ref(Date.now());
  useInterval(250, () => (now.value = Date.now()));
  return now;
}
