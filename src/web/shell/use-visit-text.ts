import { ref, watch } from "vue";
import { signOuts } from "../offline/identity.ts";

/** A text that a reload and Back keep, and a sign-out or a new visit does not, so that no pupil's name stays on a shared device. */
export function useVisitText(name: string, first: string) {
  const state = () => (history.state ?? {}) as Record<string, unknown>;
  const turn = signOuts.value;
  const kept = state()[`${name}Turn`] === turn && state()[name];
  const text = ref(typeof kept === "string" ? kept : first);
  function keep(): void {
    try {
      history.replaceState({ ...state(), [name]: text.value, [`${name}Turn`]: turn }, "");
    } catch {
      // Safari limits how often this may be done. The next keystroke makes up for it.
    }
  }
  watch(text, keep, { immediate: true });
  return text;
}
