import TEXTS from "virtual:server-texts";
import { fallbacksOf, type Language } from "../../locales/languages.ts";
import { translatorOf } from "../../locales/translator.ts";

export type Translate = ReturnType<typeof translatorOf>;

export const translatorFor = (language: Language): Translate =>
  translatorOf(...fallbacksOf(language).map((tag) => ({ language: tag, texts: TEXTS[tag] ?? {} })));
