import { watch, type Ref } from "vue";
import { createI18n, type MessageContext } from "vue-i18n";
import { LANGUAGES, type Language } from "../../contract/constants.ts";
import { fillIn } from "../../locales/fill-in.ts";
import { preferences } from "./preferences.ts";

const bundles = import.meta.glob<Record<string, Record<string, string>>>("./messages/*.ts", {
  import: "default",
});

const { global: i18n } = createI18n({
  legacy: false,
  locale: "en",
  fallbackLocale: false,
  // The build leaves out vue-i18n's own compiler, whose further syntax no text uses.
  messageCompiler:
    (text) =>
    ({ values }: MessageContext) =>
      fillIn(String(text), values),
});

export const locale = i18n.locale as Ref<Language>;

export const t = (key: string, params: Record<string, unknown> = {}): string => i18n.t(key, params);

function wanted(): Language {
  const spoken = navigator.languages.map((tag) =>
    LANGUAGES.find((name) => name === tag.split("-")[0]),
  );
  return preferences.language ?? spoken.find(Boolean) ?? "en";
}

async function load(language: Language): Promise<void> {
  const files = await bundles[`./messages/${language}.ts`]!();
  // Each file's name is the first part of its keys.
  const areas = Object.entries(files).map(([path, texts]) => [
    /([\w-]+)\.json$/.exec(path)![1],
    texts,
  ]);
  i18n.setLocaleMessage(language, Object.fromEntries(areas));
  if (language === wanted()) document.documentElement.lang = locale.value = language;
}

/** Loads the player's language, and only that one, now and whenever it changes. */
export function followLanguage(): Promise<void> {
  watch(wanted, load);
  return load(wanted());
}
