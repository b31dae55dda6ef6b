// A leader's year: plans, subgroups and levels, and moving pupils on.
import * as z from "zod/mini";
import { audience, heading, recipe, rung } from "./assignments.ts";
import { LIMITS } from "./constants.ts";
import { GROUP_KINDS } from "./group-rules.ts";
import {
  between,
  day,
  id,
  list,
  MAX_ID,
  numeric,
  ok,
  type RouteTable,
  typedName,
  typedTitle,
} from "./route.ts";

const params = z.object({ id: numeric(1, MAX_ID) });
const week = between(1, LIMITS.planWeeks);
const memberIds = list(LIMITS.groupSize, id);

const scheduled = z.object({
  ...heading,
  starts: day,
  plan: z.nullable(z.object({ id, name: z.string(), week, weeks: week })),
});
export type Scheduled = z.infer<typeof scheduled>;

const subgroup = z.object({ id, name: z.string(), level: z.nullable(rung), members: z.array(id) });
export type Subgroup = z.infer<typeof subgroup>;

const standing = z.object({
  id,
  name: z.string(),
  /** What an assignment at their own level would give them now. */
  level: rung,
  /** What their work alone comes to. */
  earned: rung,
  /** What a leader chose for them in person. It wins over their subgroups'. */
  fixed: z.nullable(rung),
});
export type MemberLevel = z.infer<typeof standing>;

/** What deleting an account does to the groups that it alone leads, and to its challenges. */
const aftermath = z.object({
  groups: z.array(
    z.object({
      name: z.string(),
      kind: z.enum(GROUP_KINDS),
      /** A `closed` group keeps its members, and waits for a host to give it a leader. */
      fate: z.enum(["passed", "closed", "deleted"]),
      heir: z.nullable(z.string()),
    }),
  ),
  challenges: z.int(),
});
export type Aftermath = z.infer<typeof aftermath>;

export const yearRoutes = {
  "GET /api/groups/:id/schedule": {
    summary: "For leaders: the assignments that have not started, soonest first.",
    access: "account",
    params,
    reply: z.object({ today: day, assignments: z.array(scheduled) }),
  },
  "POST /api/groups/:id/plans": {
    summary:
      "For leaders: schedules some weeks of assignments. While the same plan runs, a repeat gives its id.",
    access: "account",
    params,
    body: z.object({
      name: typedTitle,
      /** The first week's day. Today, unless given. */
      starts: z.optional(day),
      weeks: list(
        LIMITS.planWeeks,
        list(LIMITS.tasksPerWeek, z.extend(recipe, { title: typedTitle })).check(z.minLength(1)),
      ).check(z.minLength(1)),
      ...audience,
    }),
    reply: z.object({ id }),
  },
  "PUT /api/plans/:id/week": {
    summary: "For leaders: moves a week that has not started, and with `andLater` those after it.",
    access: "account",
    params,
    body: z.object({ week, starts: day, andLater: z.optional(z.boolean()) }),
    reply: ok,
  },
  "DELETE /api/plans/:id": {
    summary: "For leaders: drops one week, or else stops the plan. What has started stays.",
    access: "account",
    params,
    body: z.object({ week: z.optional(week) }),
    reply: ok,
  },

  "GET /api/groups/:id/levels": {
    summary: "For leaders: each member's level, and the subgroups.",
    access: "account",
    params,
    reply: z.object({ members: z.array(standing), subgroups: z.array(subgroup) }),
  },
  "PUT /api/groups/:id/levels": {
    summary: "For leaders: fixes a member's level, or with null lets it follow their work.",
    access: "account",
    params,
    body: z.object({ playerId: id, level: z.nullable(rung) }),
    reply: ok,
  },
  "POST /api/groups/:id/subgroups": {
    summary: "For leaders: saves some members under a name, which only leaders see.",
    access: "account",
    params,
    body: z.object({ name: typedName, members: memberIds, level: z.optional(z.nullable(rung)) }),
    reply: z.object({ id }),
  },
  "PATCH /api/subgroups/:id": {
    summary: "For leaders: changes a subgroup. Its assignments follow, unless they have started.",
    access: "account",
    params,
    body: z.partial(z.object({ name: typedName, members: memberIds, level: z.nullable(rung) })),
    reply: ok,
  },
  "DELETE /api/subgroups/:id": {
    summary: "For leaders: deletes a subgroup. Its members keep their assignments.",
    access: "account",
    params,
    reply: ok,
  },

  "POST /api/pupils/:id/move": {
    summary:
      "Moves a pupil to another class, if I lead both. They keep their card and their games.",
    access: "account",
    params,
    body: z.object({ group: id }),
    /** Their name gains a number if the class has it already. */
    reply: z.extend(ok, { name: z.string() }),
  },
  "POST /api/groups/:id/new-year": {
    summary:
      "For a class's leaders: archives it, and moves `pupils` on to a new class of this `name`, or to a `group`.",
    access: "account",
    params,
    body: z.object({ name: z.optional(typedName), group: z.optional(id), pupils: memberIds }),
    /** The class that follows it, if any, and the names that gained a number there. */
    reply: z.object({ id: z.nullable(id), renamed: z.array(z.string()) }),
  },

  "GET /api/account/aftermath": {
    summary: "What deleting my account would do to my groups and challenges.",
    access: "account",
    reply: aftermath,
  },
  "GET /api/host/players/:id/aftermath": {
    summary: "What deleting an account would do to its groups and challenges.",
    access: "host",
    params,
    reply: aftermath,
  },
} as const satisfies RouteTable;
