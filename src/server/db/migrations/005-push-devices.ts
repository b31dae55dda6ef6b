import type { Migration } from "./tools.ts";

/** A subscription ends with the sign-in that made it, or once it has been refused for long enough. */
export const pushDevices: Migration = () => `
  alter table push_subscriptions
    add column session_hash text references sessions (token_hash) on delete cascade;
  alter table push_subscriptions add column failures integer not null default 0;
  create index push_subscriptions_by_session on push_subscriptions (session_hash)
`;
