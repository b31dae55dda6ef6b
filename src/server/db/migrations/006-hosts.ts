import { type Migration, wordsFor } from "./tools.ts";

/** No one is a host yet, and with no "arcade" row in `settings` the arcade stays open. */
export const hosts: Migration = (engine) => {
  const { ordered, clustered, player } = wordsFor(engine);
  return `
    alter table players add column host integer not null default 0;
    alter table players add column suspended_at bigint;
    create index players_who_host on players (id) where host = 1;

    create table host_links (
      token_hash ${ordered} primary key,
      created_at bigint not null
    ) ${clustered};

    create table invitations (
      code ${ordered} primary key,
      player_id ${player},
      note text not null,
      places integer not null,
      used integer not null,
      created_at bigint not null,
      expires_at bigint not null
    ) ${clustered};
    create index invitations_by_player on invitations (player_id);

    create table deeds (
      id integer primary key,
      at bigint not null,
      actor_id integer,
      role text not null,
      action text not null,
      player_id integer not null,
      detail text
    );
    create index deeds_by_player on deeds (player_id);
    create index deeds_by_actor on deeds (actor_id)
  `;
};
