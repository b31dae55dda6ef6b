import { fillIn } from "./fill-in.ts";
import type { Translate } from "./step-words.ts";

interface Texts {
  [key: string]: string | Texts;
}

/** A `Translate` over one language's teacher.json, for where there is no vue-i18n. */
export function translatorOf(teacher: Texts): Translate {
  return (key, params = {}) => {
    let text: string | Texts | undefined = { teacher };
    for (const part of key.split(".")) text = typeof text === "object" ? text[part] : undefined;
    if (typeof text !== "string") throw new Error(`There is no text for ${key}`);
    return fillIn(text, params);
  };
}
