import { type Migration, wordsFor } from "./tools.ts";

export const classDailies: Migration = (engine) => `
  alter table groups add column suited_from text;
  alter table group_dailies add column level text;

  create table badges_told (
    player_id ${wordsFor(engine).player},
    badge text not null,
    primary key (player_id, badge)
  ) ${wordsFor(engine).clustered}
`;
