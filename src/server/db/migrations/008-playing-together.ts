import { type Migration, wordsFor } from "./tools.ts";

/** Assignments, leagues and challenges. `league_past` outlives its players, so it refers to none. */
export const playingTogether: Migration = (engine) => {
  const { clustered, ordered, player } = wordsFor(engine);
  const group = "integer not null references groups (id) on delete cascade";
  const assignment = "integer not null references assignments (id) on delete cascade";
  return `
    create table assignments (
      id integer primary key,
      group_id ${group},
      title text not null,
      task text not null,
      items integer not null,
      hints integer not null,
      for_everyone integer not null,
      salt text not null,
      due text,
      created_at bigint not null,
      current_until ${ordered} not null
    );
    create index assignments_by_group on assignments (group_id, id);
    create index current_assignments on assignments (group_id, current_until);

    create table assignees (
      assignment_id ${assignment},
      player_id ${player},
      primary key (assignment_id, player_id)
    ) ${clustered};
    create index assignees_by_player on assignees (player_id);

    create table assignment_work (
      assignment_id ${assignment},
      player_id ${player},
      item integer not null,
      right_cells integer not null,
      hints integer not null,
      slips integer not null,
      ms bigint not null,
      idle_ms bigint not null,
      score integer,
      recording text,
      heard_at bigint not null,
      finished_at bigint,
      primary key (assignment_id, player_id, item)
    ) ${clustered};
    create index assignment_work_by_player on assignment_work (player_id);

    create table daily_choices (
      group_id ${group},
      from_day ${ordered} not null,
      daily text,
      primary key (group_id, from_day)
    ) ${clustered};

    create table group_dailies (
      group_id ${group},
      day ${ordered} not null,
      puzzle text not null,
      solution text not null,
      primary key (group_id, day)
    ) ${clustered};

    create table group_attempts (
      group_id ${group},
      day ${ordered} not null,
      player_id ${player},
      game_id text not null,
      state text not null,
      started_at bigint not null,
      ms bigint,
      key ${ordered},
      primary key (group_id, day, player_id)
    ) ${clustered};
    create index group_attempts_by_player on group_attempts (player_id);

    create table league_past (
      group_id ${group},
      day ${ordered} not null,
      game text not null,
      player_id integer not null,
      key ${ordered} not null,
      primary key (group_id, day, game, player_id)
    ) ${clustered};
    create index league_past_by_player on league_past (player_id);

    create table challenges (
      code text primary key,
      player_id ${player},
      source text not null,
      game text not null,
      created_at bigint not null
    );
    create index challenges_by_player on challenges (player_id, source);

    create table challenge_entries (
      code text not null references challenges (code) on delete cascade,
      player_id ${player},
      nickname text,
      score integer,
      hints integer not null,
      at bigint not null,
      primary key (code, player_id)
    ) ${clustered};
    create index challenge_entries_by_player on challenge_entries (player_id, at)
  `;
};
