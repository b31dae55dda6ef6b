import { type Migration, wordsFor } from "./tools.ts";

export const rooms: Migration = (engine) => {
  const { clustered, player } = wordsFor(engine);
  const room = "text not null references rooms (code) on delete cascade";
  return `
    create table rooms (
      code text primary key,
      group_id integer references groups (id) on delete cascade,
      snapshot text not null
    );
    create index rooms_by_group on rooms (group_id) where group_id is not null;

    create table room_events (
      room ${room},
      seq integer not null,
      at bigint not null,
      event text not null,
      secret text,
      move_key text,
      primary key (room, seq)
    ) ${clustered};
    create unique index room_events_by_move on room_events (move_key) where move_key is not null;

    create table room_members (
      room ${room},
      member integer not null,
      player_id ${player},
      seen_at bigint not null,
      primary key (room, member)
    ) ${clustered};
    create index room_members_by_player on room_members (player_id)
  `;
};
