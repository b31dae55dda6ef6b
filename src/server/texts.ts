// The few texts for people that the server writes itself.
import TEXTS from "virtual:server-texts";
import type { Language } from "../locales/languages.ts";
import { translatorIn } from "../locales/translator.ts";

export { TEXTS };

/** Looks up keys such as `push.test.title`. */
export const textsIn = (tag: Language) => translatorIn(TEXTS, tag);
