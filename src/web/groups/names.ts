import { region } from "../shell/i18n.ts";

export const byName = <Named extends { name: string }>(all: Named[]): Named[] =>
  [...all].sort((a, b) => a.name.localeCompare(b.name, region.value));
