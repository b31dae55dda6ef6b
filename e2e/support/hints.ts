import { button } from "./player.ts";
import { expect } from "./test.ts";

export const words = (page) => page.getByRole("region", { name: "Explanation" });

/** Asks for hint after hint, through all their stages, until the win or words that are `enough`. Gives the words. */
export async function followHints(page, enough) {
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("Look");
  // From within the page, as some hundreds of taps would each wait out the guard against double taps.
  const told = await page.evaluate(async (enough) => {
    const told = [];
    const aChange = () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body, { childList: true, subtree: true, characterData: true });
      });
    const named = (...names) =>
      [...document.querySelectorAll("button.primary, button.tool")].find(({ textContent }) =>
        names.includes(textContent.trim()),
      );
    while (!document.querySelector(".winner") && !enough?.test(told.at(-1))) {
      if (named("Apply", "Fill it in")) told.push(document.querySelector(".words").textContent);
      const changed = aChange();
      named("Hint", "Show why", "Apply", "Fill it in")?.click();
      await changed;
    }
    return told;
  }, enough);
  expect(told.filter((text) => /[{}]|teacher\.|undefined/.test(text))).toEqual([]);
  return told.join("\n");
}
