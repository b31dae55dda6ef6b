import axe from "axe-core";

/** What axe finds on the page as it is now: by all its rules, or only by those named. */
export async function axeFindings(page, ...rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (rules) => {
    const only = rules.length > 0 && { runOnly: rules };
    const { violations } = await window.axe.run({ resultTypes: ["violations"], ...only });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, rules);
}
