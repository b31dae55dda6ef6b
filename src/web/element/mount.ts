// Puts a game into an element's shadow root.
import "../shell/styles/tokens.css";
import "../shell/styles/layers.css";
import { createApp, reactive } from "vue";
import { languageFor } from "../../locales/languages.ts";
import EmbeddedSudoku from "./EmbeddedSudoku.vue";
import { type Attributes, isTooOld } from "./order.ts";

/** scripts/vite/element.ts puts all the styles here. */
const STYLES = "__ELEMENT_STYLES__";

let sheet: CSSStyleSheet | undefined;

/** A content security policy bars a style element, but not a sheet that a script makes. */
function rootOf(host: HTMLElement): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  if (isTooOld()) return root;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  return root;
}

function attributesOf(host: HTMLElement): Attributes {
  const read = (name: string) => host.getAttribute(name)?.trim();
  const lang = (host.closest("[lang]") ?? document.documentElement).getAttribute("lang");
  const among = [...document.querySelectorAll(host.localName)];
  return {
    puzzle: read("puzzle"),
    kind: read("kind")?.toLowerCase() || undefined,
    level: read("level")?.toLowerCase() || undefined,
    seed: read("seed") || undefined,
    language: languageFor(lang ? [lang] : navigator.languages),
    place: `${location.pathname}#${host.id || among.indexOf(host)}`,
  };
}

export function mount(host: HTMLElement) {
  const attributes = reactive(attributesOf(host));
  const send = (type: string) => (grid: string) =>
    host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: { grid } }));
  let grid = "";
  const app = createApp(EmbeddedSudoku, {
    attributes,
    onShown: (line: string) => (grid = line),
    onChanged: send("change"),
    onSolved: send("solved"),
  });
  const container = document.createElement("div");
  rootOf(host).replaceChildren(container);
  app.mount(container);
  const readAttributes = () =>
    Object.assign(attributes, attributesOf(host), { place: attributes.place });
  // A page may change its language with no reload.
  const language = new MutationObserver(readAttributes);
  language.observe(document, { attributeFilter: ["lang"], subtree: true });
  return {
    grid: () => grid,
    readAttributes,
    unmount: () => (language.disconnect(), app.unmount()),
  };
}
