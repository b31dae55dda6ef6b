import type { Migration } from "./tools.ts";

/** A challenge is only a link to one game, and an attempt only a go at a daily. */
export const dailies: Migration = () => `
  alter table daily_challenges rename to dailies;
  alter table attempts rename to rate_counts
`;
