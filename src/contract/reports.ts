// What leaders read about a class and about each child, over all their assignments.
import * as z from "zod/mini";
import { heading, rung, sheetQuery, workState } from "./assignments.ts";
import { day, file, id, MAX_ID, numeric, type RouteTable } from "./route.ts";

const params = z.object({ id: numeric(1, MAX_ID) });

/** `day` is when it started. It has `ended` once it is overdue, or has left the home pages. */
const reported = z.object({
  id,
  title: heading.title,
  type: heading.type,
  count: heading.count,
  day,
  ended: z.boolean(),
});
export type Reported = z.infer<typeof reported>;

const mark = z.object({
  id,
  done: z.int(),
  count: z.int(),
  state: workState,
  late: z.boolean(),
});
export type Mark = z.infer<typeof mark>;

/** How often a lesson's technique was `needed`, and `missed`: it took a hint or a long pause. */
const technique = z.object({ lesson: z.string(), needed: z.int(), missed: z.int() });
export type Technique = z.infer<typeof technique>;

const concern = z.object({
  reason: z.enum(["stuck", "behind", "struggling"]),
  count: z.int(),
  of: z.int(),
});
export type Concern = z.infer<typeof concern>;

const member = z.object({
  id,
  name: z.string(),
  /** They have since moved to another class. */
  moved: z.boolean(),
  /** Those that they were handed, newest first. */
  assignments: z.array(mark),
  /** Why they need help, if they do. */
  concerns: z.array(concern),
  /** How many of their latest puzzles `hard` rests on. */
  reviewed: z.int(),
  /** The hardest first. Null while it is too early to tell. */
  hard: z.nullable(z.array(technique)),
});
export type MemberReport = z.infer<typeof member>;

/** A lesson, or else puzzles at their own level. `given` is an assignment that is just that, and is still open. */
const suggestion = z.object({
  reason: z.enum(["hard", "apply", "practise"]),
  technique: z.nullable(z.string()),
  count: z.int(),
  members: z.array(id),
  given: z.nullable(id),
});
export type Suggestion = z.infer<typeof suggestion>;

const frame = {
  group: z.object({ id, name: z.string(), archived: z.boolean() }),
  /** Whether there are older ones than a report covers. */
  partial: z.boolean(),
  /** Whether some finished puzzles are still being reviewed. */
  reviewing: z.boolean(),
  next: z.nullable(suggestion),
};

const classReport = z.object({
  ...frame,
  /** Those that have started, newest first. */
  assignments: z.array(reported),
  /** Of the `judged` members, those who find `lesson` hard. Null while it is too early to tell. */
  stuckOn: z.nullable(
    z.object({ lesson: z.nullable(z.string()), members: z.array(id), judged: z.int() }),
  ),
  members: z.array(member),
});
export type ClassReport = z.infer<typeof classReport>;

const childReport = z.extend(member, {
  ...frame,
  today: day,
  assignments: z.array(z.extend(reported, mark.shape)),
  /** The techniques that they find by themselves, the most advanced first. */
  sure: z.array(z.string()),
  /** From their first finished puzzle's Monday on. `well` went well. */
  weeks: z.array(z.object({ monday: day, solved: z.int(), well: z.int() })),
  /** Easiest first. With enough puzzles, `trend` has the usual time of the first and of the latest. */
  levels: z.array(
    z.object({
      level: z.nullable(rung),
      solved: z.int(),
      well: z.int(),
      trend: z.nullable(
        z.object({ way: z.enum(["faster", "steady", "slower"]), fromMs: z.int(), toMs: z.int() }),
      ),
    }),
  ),
  /** Those with a finished position, in the order of the course. */
  lessons: z.array(z.object({ lesson: z.string(), learnt: z.boolean() })),
});
export type ChildReport = z.infer<typeof childReport>;

const sheet = { access: "account", params, query: sheetQuery, reply: file } as const;

export const reportRoutes = {
  "GET /api/groups/:id/report": {
    summary: "For leaders: members by assignments, who needs help, and what the class finds hard.",
    access: "account",
    params,
    reply: classReport,
  },
  "GET /api/groups/:id/report.csv": {
    ...sheet,
    summary: "For leaders: the same as a sheet, with a row for each member.",
  },
  "GET /api/groups/:id/report.xlsx": {
    ...sheet,
    summary: "For leaders: that sheet as a workbook.",
  },
  "GET /api/groups/:id/report/member": {
    summary: "For leaders: one member's work for this group over time, and a task to follow it.",
    access: "account",
    params,
    query: z.object({ playerId: numeric(1, MAX_ID) }),
    reply: childReport,
  },
} as const satisfies RouteTable;
