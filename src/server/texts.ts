import type { Language } from "../contract/constants.ts";
import enPush from "../locales/en/push.json";
import enPreview from "../locales/en/preview.json";
import jaPush from "../locales/ja/push.json";
import jaPreview from "../locales/ja/preview.json";
import lvPush from "../locales/lv/push.json";
import lvPreview from "../locales/lv/preview.json";
import mkPush from "../locales/mk/push.json";
import mkPreview from "../locales/mk/preview.json";

/** The few texts for people that the server writes itself. */
export const TEXTS: Record<Language, { push: typeof enPush; preview: typeof enPreview }> = {
  en: { push: enPush, preview: enPreview },
  ja: { push: jaPush, preview: jaPreview },
  lv: { push: lvPush, preview: lvPreview },
  mk: { push: mkPush, preview: mkPreview },
};
