export type Values = Record<string, unknown>;

const PLACEHOLDER = /\{(\w+)(?:\|([^{}]+))?\}/g;

const rules = new Map<string, Intl.PluralRules>();

function pluralOf(count: number, language: string): string {
  if (!rules.has(language)) rules.set(language, new Intl.PluralRules(language));
  return rules.get(language)!.select(count);
}

/** The forms in `one:# blank|other:# blanks`, by plural category. */
export const formsIn = (forms: string): Map<string, string> =>
  new Map(forms.split("|").map((form) => form.split(/:(.*)/, 2) as [string, string]));

/**
 * Fills a text's placeholders. `{name}` is a value as it is. `{count|one:# blank|other:# blanks}`
 * is the form that `language` uses for that number, with the number written out in place of `#`.
 */
export function fillIn(
  text: string,
  values: Values,
  language = "en",
  writeNumber = (value: number) => value.toLocaleString(language),
): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string, plural?: string) => {
    const value = values[name];
    if (value === undefined || value === null) return placeholder;
    if (!plural) return String(value);
    const forms = formsIn(plural);
    const form = forms.get(pluralOf(Number(value), language)) ?? forms.get("other") ?? "#";
    return form.replaceAll("#", typeof value === "number" ? writeNumber(value) : String(value));
  });
}
