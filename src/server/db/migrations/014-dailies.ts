import type { Migration } from "./tools.ts";

/** A challenge is a link to one game, and nothing else. */
export const dailies: Migration = () => "alter table daily_challenges rename to dailies";
