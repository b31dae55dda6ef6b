import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Identifier */
/** @typedef {{ feature: string, where: string }} Use A feature is a path into MDN's data. */

/** The oldest browsers that the app runs in. `src/web/public/start.js` turns older ones away. */
export const OLDEST = { safari_ios: 15.4, safari: 15.4, chrome: 108, firefox: 121 };

export const BUILD_TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace("safari_ios", "ios") + version,
);

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
export function dataOn(feature) {
  // Required on first use, as it is 15 MB and the build needs only the table above.
  const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
  return feature
    .split(".")
    .reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : undefined), data);
}

/**
 * The oldest browsers that lack a feature. One that the data does not know is lacking nowhere.
 * @param {string} feature
 * @param {string[]} prefixes those with which the feature is written as well
 */
export function lackingIn(feature, prefixes = []) {
  const support = dataOn(feature)?.__compat?.support;
  if (!support) return [];
  const versionIn = (/** @type {unknown} */ text) => parseFloat(String(text).replace("≤", ""));
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const statements = [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
    const has = statements.some(
      ({ version_added, version_removed, prefix, alternative_name, flags }) =>
        versionIn(version_added) <= oldest &&
        !(versionIn(version_removed) <= oldest) &&
        (!prefix || prefixes.includes(prefix)) &&
        !alternative_name &&
        !flags,
    );
    return has ? [] : [`${browser} ${oldest}`];
  });
}
