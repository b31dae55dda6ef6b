import { type Migration, wordsFor } from "./tools.ts";

/** Start dates, plans, subgroups, each member's level, pupils who moved on, and archived classes. */
export const schoolYear: Migration = (engine) => {
  const { clustered, ordered, player } = wordsFor(engine);
  const group = "integer not null references groups (id) on delete cascade";
  return `
    alter table groups add column archived_at bigint;
    alter table group_members add column first_level text;
    alter table group_members add column fixed_level text;

    create table former_members (
      group_id ${group},
      player_id ${player},
      name text not null,
      joined_at bigint not null,
      left_at bigint not null,
      primary key (group_id, player_id)
    ) ${clustered};
    create index former_members_by_player on former_members (player_id);

    create table subgroups (
      id integer primary key,
      group_id ${group},
      name text not null,
      level text
    );
    create index subgroups_by_group on subgroups (group_id);

    create table subgroup_members (
      subgroup_id integer not null references subgroups (id) on delete cascade,
      group_id integer not null,
      player_id integer not null,
      primary key (subgroup_id, player_id),
      foreign key (group_id, player_id) references group_members (group_id, player_id) on delete cascade
    ) ${clustered};
    create index subgroup_members_by_member on subgroup_members (group_id, player_id);

    create table plans (
      id integer primary key,
      group_id ${group},
      name text not null,
      weeks integer not null,
      digest text
    );
    create index plans_by_group on plans (group_id);

    alter table assignments add column type text not null default 'sudoku';
    update assignments set type = 'lesson' where task like '{"type":"lesson"%';
    update assignments set type = 'maze' where task like '{"type":"maze"%';
    alter table assignments add column starts ${ordered} not null default '';
    alter table assignments add column recipe text;
    alter table assignments add column subgroup_id integer references subgroups (id) on delete set null;
    alter table assignments add column plan_id integer references plans (id) on delete set null;
    alter table assignments add column week integer;
    create index assignments_by_start on assignments (group_id, starts, id);
    create index assignments_by_subgroup on assignments (subgroup_id) where subgroup_id is not null;
    create index assignments_by_plan on assignments (plan_id) where plan_id is not null;

    create table placements (
      assignment_id integer not null references assignments (id) on delete cascade,
      player_id ${player},
      level text not null,
      primary key (assignment_id, player_id)
    ) ${clustered};
    create index placements_by_player on placements (player_id);

    alter table assignment_work add column level text
  `;
};
