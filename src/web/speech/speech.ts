// Speaks one text at a time.
import { computed, shallowRef } from "vue";
import { region } from "../shell/i18n.ts";
import { voiceFor } from "./voice.ts";

/** An app's built-in browser may have none. */
const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;

const voices = shallowRef(synthesis?.getVoices() ?? []);
if (synthesis) synthesis.onvoiceschanged = () => (voices.value = synthesis.getVoices());

export const voice = computed(() => voiceFor(region.value, voices.value));

/** A little slower than speech between adults. */
const RATE = 0.9;

/** What is being said. */
export const saying = shallowRef<SpeechSynthesisUtterance>();

export function hush(): void {
  saying.value = undefined;
  synthesis?.cancel();
}

export function say(text: string): SpeechSynthesisUtterance | undefined {
  if (!voice.value) return;
  hush();
  const words = new SpeechSynthesisUtterance(text);
  words.voice = voice.value;
  words.lang = voice.value.lang;
  words.rate = RATE;
  words.onend = words.onerror = () => {
    if (saying.value === words) saying.value = undefined;
  };
  saying.value = words;
  synthesis?.speak(words);
  return words;
}
