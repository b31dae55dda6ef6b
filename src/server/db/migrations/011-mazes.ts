import { type Migration, wordsFor } from "./tools.ts";

export const mazes: Migration = (engine) => {
  const { clustered, ordered, player } = wordsFor(engine);
  return `
    alter table pacman_runs add column device text;

    create table pacman_feats (
      player_id ${player},
      feat text not null,
      primary key (player_id, feat)
    ) ${clustered};

    create table mazes (
      code text primary key,
      player_id ${player},
      name text not null,
      tiles text not null,
      created_at bigint not null,
      cleared_at bigint
    );
    create index mazes_by_player on mazes (player_id);

    create table trial_bests (
      id text primary key,
      player_id ${player},
      track text not null,
      maze text references mazes (code) on delete cascade,
      key ${ordered} not null,
      ticks integer not null,
      score integer not null,
      at bigint not null,
      inputs text not null
    );
    create unique index trial_bests_by_player on trial_bests (player_id, track);
    create index trial_bests_by_track on trial_bests (track, key, player_id);
    create index trial_bests_by_maze on trial_bests (maze) where maze is not null
  `;
};
