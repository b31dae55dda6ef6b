import type { Migration } from "./tools.ts";

export const classPlay: Migration = () => `
  alter table groups add column board text;
  alter table groups add column read_aloud integer not null default 0;
  alter table groups add column sounds integer not null default 0
`;
