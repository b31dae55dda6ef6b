let remove: (() => void) | undefined;

/**
 * Tells the print dialog the paper, and that the sheets have their own margins. With none, takes that back:
 * a rule in a style sheet would stay for every page that is opened later.
 */
export function setPaper(paper?: "a4" | "letter"): void {
  remove?.();
  remove = undefined;
  // The security policy forbids a new style element, but not a new rule.
  const sheet = document.styleSheets[0];
  if (!paper || !sheet) return;
  const index = sheet.insertRule(
    `@page { size: ${paper} portrait; margin: 0 }`,
    sheet.cssRules.length,
  );
  remove = () => sheet.deleteRule(index);
}
