import type { Migration } from "./tools.ts";

/** A finished run has passed every level before the one on which it ended, or that one too if it was quit just then. */
export const fairResults: Migration = () => `
  alter table pacman_runs add column rewarded_to integer;
  update pacman_runs set rewarded_to = level - 1
    where state = 'finished' and trust = 'verified' and setup not like '%"mazes"%';
  update pacman_runs set rewarded_to = level
    where rewarded_to is not null
    and level = (select highest_passed from team_progress where player_id = pacman_runs.player_id)
    and not exists (select 1 from pacman_runs as other
      where other.player_id = pacman_runs.player_id and other.rewarded_to >= pacman_runs.level);

  alter table trial_bests add column beaten integer not null default 0;
  drop index trial_bests_by_player;
  create index trial_bests_by_player on trial_bests (player_id, track, key);
  drop index trial_bests_by_track;
  create index trial_bests_by_track on trial_bests (track, beaten, key, player_id)
`;
