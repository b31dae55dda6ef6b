import { type Migration, wordsFor } from "./tools.ts";

export const course: Migration = (engine) => {
  const { clustered, player } = wordsFor(engine);
  return `
    create table lesson_progress (
      player_id ${player},
      lesson text not null,
      example integer not null,
      found integer not null,
      puzzle integer not null,
      missed_at bigint not null,
      recalled_at bigint not null,
      primary key (player_id, lesson)
    ) ${clustered}
  `;
};
