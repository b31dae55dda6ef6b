import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOARDS, LANGUAGES, UNRANKED_REASONS } from "../contract/constants.ts";
import { ERROR_STATUS } from "../contract/errors.ts";

const here = import.meta.dirname;

function messagesOf(language) {
  const read = (file) => [
    file.replace(".json", ""),
    JSON.parse(readFileSync(join(here, language, file), "utf8")),
  ];
  return Object.fromEntries(readdirSync(join(here, language)).map(read));
}

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const placeholdersIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

const english = new Map(flatten(messagesOf("en")));

describe.each(LANGUAGES)("%s", (language) => {
  const messages = messagesOf(language);
  const texts = new Map(flatten(messages));

  test("has every text, with the same placeholders", () => {
    const shapeOf = (all) =>
      Object.fromEntries([...all].map(([key, text]) => [key, text && placeholdersIn(text)]));
    expect(shapeOf(texts)).toEqual(shapeOf(english));
  });
});

test("every key that the web app names has a text", () => {
  const web = join(here, "../web");
  const sources = readdirSync(web, { recursive: true }).filter((file) =>
    /(?<!\.test)\.(ts|vue)$/.test(file),
  );
  const areas = Object.keys(messagesOf("en")).join("|");
  // In templates, `:prop="account.name"` is an expression and not a string.
  const quoted = new RegExp(`(?<!=)["']((?:${areas})\\.[\\w.-]+)["']`, "g");
  const named = sources.flatMap((file) =>
    [...readFileSync(join(web, file), "utf8").matchAll(quoted)].map(([, key]) => key),
  );
  const fromContract = [
    ...Object.keys(ERROR_STATUS).map((code) => `errors.${code}`),
    ...UNRANKED_REASONS.map((reason) => `boards.reasons.${reason}`),
    ...BOARDS.map((board) => `boards.${board}`),
  ];
  expect(named.length).toBeGreaterThan(200);
  expect([...named, ...fromContract].filter((key) => !english.has(key))).toEqual([]);
});
