import type { Migration } from "./tools.ts";

/** A log that is stored whole stays so until it is next saved. */
export const cheapSaves: Migration = () => `
  create table sudoku_log_parts (
    game integer not null references sudoku_games (number) on delete cascade,
    part integer not null,
    entries text not null,
    primary key (game, part)
  );
  alter table assignment_work add column tally text;
  alter table challenge_entries add column begun_on text
`;
