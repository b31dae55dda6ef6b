import { type Migration, wordsFor } from "./tools.ts";

/** `class_id` does not cascade: a class cannot go until each of its pupils has been deleted. */
export const groups: Migration = (engine) => {
  const { clustered, player } = wordsFor(engine);
  const group = "integer not null references groups (id) on delete cascade";
  return `
    create table groups (
      id integer primary key,
      name text not null,
      kind text not null,
      emblem text not null,
      code text not null unique,
      code_open integer not null,
      rankings integer not null,
      shared_results integer not null,
      pupils_may_join integer not null,
      hidden_games text not null,
      created_at bigint not null
    );

    alter table players add column class_id integer references groups (id);
    create index players_by_class on players (class_id) where class_id is not null;

    create table group_members (
      group_id ${group},
      player_id ${player},
      role text not null,
      joined_at bigint not null,
      primary key (group_id, player_id)
    ) ${clustered};
    create index group_members_by_player on group_members (player_id);

    create table pupil_cards (
      player_id ${player} primary key,
      key text not null unique,
      pictures text not null,
      wrong_guesses integer not null,
      guessed_at bigint not null
    )
  `;
};
