// The few texts for people that the server writes itself.
import TEXTS from "virtual:server-texts";
import { fallbacksOf, type Language } from "../locales/languages.ts";
import { translatorOf } from "../locales/translator.ts";

export { TEXTS };

/** Looks up keys such as `push.test.title`. */
export const textsIn = (tag: Language) =>
  translatorOf(...fallbacksOf(tag).map((language) => ({ language, texts: TEXTS[language] ?? {} })));
