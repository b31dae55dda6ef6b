import type { Engine } from "../database.ts";

export function firstTables(engine: Engine): string {
  // Text that is ordered must compare byte by byte, whatever the database's locale.
  const ordered = engine === "postgres" ? 'text collate "C"' : "text";
  const clustered = engine === "postgres" ? "" : "without rowid";
  const player = "integer not null references players (id) on delete cascade";

  return `
    create table settings (name text primary key, value text not null);
    create table counters (name text primary key, value bigint not null);

    create table players (
      id integer primary key,
      name text not null,
      name_key text unique,
      email text unique,
      password_hash text,
      handover_code text not null unique,
      language text,
      created_at bigint not null,
      seen_at bigint not null
    );
    create table former_ids (id integer primary key, player_id ${player});
    create index former_ids_by_player on former_ids (player_id);
    create table sessions (
      token_hash ${ordered} primary key,
      player_id ${player},
      renewed_at bigint not null
    ) ${clustered};
    create index sessions_by_player on sessions (player_id);
    create table attempts (
      key text primary key,
      count integer not null,
      expires_at bigint not null
    ) ${clustered};

    create table results (
      id integer primary key,
      player_id ${player},
      board ${ordered} not null,
      trust text not null,
      key ${ordered} not null,
      score bigint not null,
      level integer not null,
      replay_id text,
      at bigint not null
    );
    create index results_by_merit on results (player_id, board, trust, key);
    create index results_by_time on results (player_id, board, trust, at);
    create table standings (
      view ${ordered} not null,
      key ${ordered} not null,
      player_id integer not null references players (id),
      score bigint not null,
      entry text not null,
      primary key (view, key)
    );
    create unique index standings_by_player on standings (player_id, view);
    create table standing_blocks (
      view ${ordered} not null,
      start ${ordered} not null,
      size integer not null,
      changes bigint not null,
      primary key (view, start)
    ) ${clustered};

    create table follows (
      follower_id ${player} primary key,
      captain_id ${player},
      bonus integer not null,
      since bigint not null
    );
    create index follows_by_captain on follows (captain_id);
    create table team_progress (
      player_id ${player} primary key,
      highest_passed integer not null,
      reserve integer not null
    );
    create table team_news (
      id integer primary key,
      player_id ${player},
      from_id ${player},
      kind text not null,
      amount integer not null,
      level integer not null,
      at bigint not null,
      read integer not null
    );
    create index team_news_by_player on team_news (player_id, id);
    create index team_news_by_source on team_news (from_id);

    create table sudoku_results (
      id text primary key,
      player_id ${player},
      puzzle text not null,
      level text,
      ms bigint not null,
      reason text,
      result_id integer,
      at bigint not null
    );
    create index sudoku_results_by_puzzle on sudoku_results (player_id, puzzle);
    create table sudoku_aids (
      player_id ${player},
      puzzle text not null,
      primary key (player_id, puzzle)
    ) ${clustered};
    create table sudoku_games (
      number integer primary key,
      player_id ${player},
      id text not null,
      revision integer not null,
      puzzle text,
      day text,
      bytes integer not null,
      game text,
      unique (player_id, id)
    );
    create index sudoku_games_by_revision on sudoku_games (player_id, revision);

    create table pacman_runs (
      id text primary key,
      player_id ${player},
      trust text not null,
      day ${ordered},
      state text not null,
      seed bigint not null,
      setup text not null,
      issued_at bigint not null,
      expires_at bigint not null,
      result_id integer,
      score bigint,
      level integer,
      ticks integer,
      inputs text,
      unique (player_id, day)
    );
    create index pacman_runs_by_seed on pacman_runs (seed);
    create index pacman_runs_by_state on pacman_runs (state, expires_at);

    create table daily_challenges (
      day ${ordered} primary key,
      level text not null,
      puzzle text not null,
      solution text not null,
      pacman_setup text not null
    );
    create index daily_challenges_by_puzzle on daily_challenges (puzzle);
    create table daily_attempts (
      player_id ${player},
      day ${ordered} not null,
      game_id text not null,
      state text not null,
      started_at bigint not null,
      ms bigint,
      primary key (player_id, day)
    ) ${clustered};

    create table push_subscriptions (
      id text primary key,
      player_id ${player},
      service text not null,
      endpoint text not null,
      p256dh text not null,
      auth text not null,
      created_at bigint not null
    );
    create index push_subscriptions_by_player on push_subscriptions (player_id);
    create table push_preferences (
      player_id ${player} primary key,
      reminders integer not null,
      invitations integer not null,
      quiet_hours text,
      invited_at bigint not null
    );
    create table push_rounds (name text primary key, at bigint not null);
    create table push_messages (
      subscription_id text not null references push_subscriptions (id) on delete cascade,
      kind text not null,
      service text not null,
      due_at bigint not null,
      expires_at bigint not null,
      refusals integer not null,
      primary key (subscription_id, kind)
    );
    create index push_messages_by_due on push_messages (service, due_at)
  `;
}
