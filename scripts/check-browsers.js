// Checks the web app, which must be built, against MDN's data on the oldest browsers that it supports.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usesInBundle, usesInSource } from "./browsers/scripts.js";
import { usesInStyles } from "./browsers/styles.js";
import { lackingIn } from "./browsers/support.js";
import { root } from "./lib/run.js";

/** What the app does without, and how. An entry covers the features below it too. */
const OPTIONAL = {
  ...Object.fromEntries(
    ["Notification", "NotificationEvent", "PushEvent", "PushManager", "PushMessageData"]
      .concat("PushSubscription", "PushSubscriptionOptions", "PushSubscriptionChangeEvent")
      .concat("ServiceWorkerRegistration.pushManager", "ServiceWorkerRegistration.showNotification")
      .map((name) => [`api.${name}`, "Settings says that this browser has no reminders"]),
  ),
  "api.CanvasRenderingContext2D.imageSmoothingQuality": "a picture is shrunk less smoothly",
  "api.CSSStyleSheet.replaceSync": "the element says that the browser is too old",
  "api.ShadowRoot.adoptedStyleSheets": "the element says that the browser is too old",
  "api.OffscreenCanvas": "the page decodes the picture, in place of the worker",
  "api.WakeLock": "the projector's screen may go to sleep",
  "api.WakeLockSentinel": "the projector's screen may go to sleep",
  "api.UserActivation": "there is only the sound",
  "api.Navigator.userActivation": "there is only the sound",
  "api.Navigator.vibrate": "there is only the sound",
  "api.SpeechSynthesis.voiceschanged_event": "Safari before 16 knows its voices from the start",
  "api.Navigator.share": "the link is copied instead",
  "api.TouchEvent": "used only in touch events, which a Mac never sends",
  "api.TouchList": "used only in touch events, which a Mac never sends",
  "javascript.builtins.Error.captureStackTrace":
    "the workbook's unpacker looks whether it is there",
  "css.at-rules.media.forced-colors": "Safari forces no colours",
  "css.properties.-webkit-tap-highlight-color": "only browsers that draw a highlight have it",
  "css.properties.align-content.start": "lacking only in flex boxes, and used in grids",
  "css.properties.place-self.start": "lacking only in flex boxes, and used in grids",
  "css.properties.cursor": "a touch screen has no cursor",
  "css.properties.font-family.ui-rounded": "the next font in the list is used",
  "css.properties.overscroll-behavior": "the page behind a dialog scrolls too",
  "css.properties.resize": "a text box keeps its size",
  "css.properties.text-wrap": "lines break less evenly",
  "css.properties.user-select": "the build adds Safari's prefix, and `all` only eases copying",
};

const web = join(root, "dist/web");
const built = readdirSync(web, { recursive: true, encoding: "utf8" });
/** @type {(suffix: string, find: typeof usesInStyles) => import("./browsers/support.js").Use[]} */
const inBuilt = (suffix, find) =>
  built
    .filter((file) => file.endsWith(suffix))
    .flatMap((file) => find(readFileSync(join(web, file), "utf8"), `dist/web/${file}`));

const uses = [
  ...usesInSource(join(root, "src/web/tsconfig.json")),
  ...usesInSource(join(root, "src/web/tsconfig.worker.json")),
  ...inBuilt(".js", usesInBundle),
  ...inBuilt(".css", usesInStyles),
];

const problems = new Set(
  uses.flatMap(({ feature, where }) => {
    const optional = Object.keys(OPTIONAL).some((name) => `${feature}.`.startsWith(`${name}.`));
    const lacking = optional ? [] : lackingIn(feature);
    return lacking.length > 0 ? [`${where}: ${feature} is not in ${lacking.join(", ")}`] : [];
  }),
);
for (const problem of problems) console.error(problem);
const features = new Set(uses.map(({ feature }) => feature));
console.log(`Browser features checked: ${features.size}. Problems: ${problems.size}.`);
process.exitCode = problems.size > 0 ? 1 : 0;
