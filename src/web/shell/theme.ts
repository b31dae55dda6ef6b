import { ref, watchEffect } from "vue";
import { preferences } from "./preferences.ts";

export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = ref(system.matches);
  system.addEventListener("change", () => (systemIsDark.value = system.matches));

  watchEffect(() => {
    const root = document.documentElement;
    const automatic = systemIsDark.value ? "dark" : "light";
    root.dataset.theme = preferences.theme === "system" ? automatic : preferences.theme;
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--page"));
  });
}
