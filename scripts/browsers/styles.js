// Finds the browser features that a built style sheet uses.
import postcss from "postcss";
import { dataOn, lackingIn } from "./support.js";

/** Features that the data does not name as they are written. */
const IN_VALUES = Object.entries({
  "css.types.length.container_query_length_units": /\dcq(w|h|i|b|min|max)\b/,
  "css.types.length.viewport_percentage_units_dynamic": /\ddv(w|h|i|b|min|max)\b/,
  "css.types.length.lh": /\dlh\b/,
  "css.types.length.rlh": /\drlh\b/,
  "css.types.color.rgb.relative_syntax": /\(from /,
});
const IN_MEDIA_QUERIES = Object.entries({
  "css.at-rules.media.range_syntax": /[<>=]/,
  // `not (...)` with no media type came with `or`.
  "css.at-rules.media.or_syntax": /\bor\b|\bnot ?\(/,
});

/** @type {(table: [string, RegExp][], text: string) => string[]} */
const matching = (table, text) => table.filter(([, form]) => form.test(text)).map(([name]) => name);

/** @type {(text: string, pattern: RegExp) => string[]} */
const wordsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, word = ""]) => word);

/** @param {import("postcss").Declaration} declaration */
function inDeclaration({ prop, value }) {
  const functions = wordsIn(value, /([a-z-]+)\(/g).flatMap((name) =>
    ["", "color.", "gradient.", "image.", "basic-shape."].map((kind) => `css.types.${kind}${name}`),
  );
  const keywords = wordsIn(value, /([a-z][a-z-]*)/g).map(
    (word) => `css.properties.${prop}.${word}`,
  );
  return [`css.properties.${prop}`, ...keywords, ...functions, ...matching(IN_VALUES, value)];
}

/** @param {import("postcss").Declaration} declaration */
function hasFallback(declaration) {
  const prefixed = `-webkit-${declaration.prop}`;
  return declaration.parent?.some(
    (other) =>
      other.type === "decl" &&
      [declaration.prop, prefixed].includes(other.prop) &&
      inDeclaration(other.clone({ prop: declaration.prop })).every(
        (feature) => lackingIn(feature, other.prop === prefixed ? ["-webkit-"] : []).length === 0,
      ),
  );
}

/** @param {import("postcss").ChildNode} node */
function featuresOf(node) {
  if (node.type === "decl") return hasFallback(node) ? [] : inDeclaration(node);
  if (node.type === "rule")
    return wordsIn(node.selector, /:([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`);
  if (node.type !== "atrule") return [];
  const rule = `css.at-rules.${node.name}`;
  if (node.name !== "media") return [rule];
  const asked = wordsIn(node.params, /\((?:min-|max-)?([a-z-]+)/g).map((name) => `${rule}.${name}`);
  return [...asked, ...matching(IN_MEDIA_QUERIES, node.params)];
}

/**
 * What is inside `@supports`, or beside a declaration that all browsers know, does not count.
 * @param {string} css
 * @param {string} where
 * @returns {import("./support.js").Use[]}
 */
export function usesInStyles(css, where) {
  const root = postcss.parse(css);
  root.walkAtRules("supports", (rule) => void rule.remove());
  /** @type {string[]} */
  const features = [];
  root.walk((node) => void features.push(...featuresOf(node)));
  return features.filter(dataOn).map((feature) => ({ feature, where }));
}
