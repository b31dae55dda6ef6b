import { region, t } from "../shell/i18n.ts";
import { confirm } from "../shell/confirm.ts";

/** For a name inside a sentence, which it must not turn round if it runs right to left. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const byName = <Named extends { name: string }>(all: Named[]): Named[] =>
  [...all].sort((a, b) => a.name.localeCompare(b.name, region.value));

export const confirmDeletion = (name: string, pupils: number): Promise<boolean | undefined> =>
  confirm({
    title: t("groups.deleteNamed", { name: isolated(name) }),
    text: t(pupils > 0 ? "groups.deleteClassWarning" : "groups.deleteWarning", { count: pupils }),
    action: t("shell.delete"),
    danger: true,
  });
