import { type Migration, wordsFor } from "./tools.ts";

/** A class's code admits new devices for a day from its creation, here as for a new one. */
export const doors: Migration = (engine) => `
  alter table groups add column admits_until bigint not null default 0;
  update groups set admits_until = created_at + 86400000;

  create table class_devices (
    group_id integer not null references groups (id) on delete cascade,
    id text not null,
    label text,
    last_pupil integer not null,
    session_hash text,
    forgotten integer not null,
    seen_at bigint not null,
    primary key (group_id, id)
  ) ${wordsFor(engine).clustered};

  alter table rooms add column opener integer;
  alter table rooms add column network text;

  create table receipts (
    key text primary key,
    reply text not null,
    expires_at bigint not null
  )
`;
