// A class with its teacher and signed-in pupils, and the examples of a year's routes.
import { uniqueSolution } from "../workers/tasks.ts";
import type { Arcade } from "./arcade.ts";
import type { Client } from "./client.ts";
import { addPupils, newClass, ownersClass, withCard } from "./groups.ts";
import type { Example } from "./requests.ts";
import { assign, puzzleOf } from "./together.ts";

export async function school(arcade: Arcade, names = ["Ada", "Ben"]) {
  const teacher = await arcade.account("teacher");
  const { id: classId, code } = await newClass(teacher);
  const cards = await addPupils(teacher, classId, ...names);
  const pupils = [];
  for (const card of cards) pupils.push(await withCard(arcade, card));
  return {
    arcade,
    teacher,
    classId,
    code,
    cards,
    pupils,
    table: async (id: number) => (await teacher.get(`/api/assignments/${id}/progress`)).members,
    assign: (order: object) => assign(teacher, classId, order),
  };
}

export const current = async (pupil: Client) => (await pupil.get("/api/assignments")).assignments;

export const puzzlesOf = async (pupil: Client, id: number): Promise<string[]> =>
  (await pupil.get(`/api/assignments/${id}`)).task.puzzles.map(({ puzzle }) => puzzle);

export async function finishAll(pupil: Client, id: number): Promise<void> {
  for (const [index, puzzle] of (await puzzlesOf(pupil, id)).entries()) {
    await pupil.post(`/api/assignments/${id}/finish`, { index, grid: uniqueSolution(puzzle) });
  }
}

/** No reply to anyone but a leader of the owner's class may hold these. */
export const LEADERS_ONLY = /Otters|Surprise/;

export async function yearExamples(owner: Client) {
  const id = await ownersClass(owner);
  const group = `/api/groups/${id}`;
  const members = (await owner.get(group)).members.filter(({ pupil }) => pupil).map(({ id }) => id);
  const subgroup = await owner.post(`${group}/subgroups`, { name: "Otters", members });
  const later = { title: "Surprise", maze: 1, starts: "2030-01-07" };
  const scheduled = await assign(owner, id, later);
  const open = await assign(owner, id, { puzzles: [puzzleOf(1)], subgroup: subgroup.id });
  const weeks = [[{ title: "Surprise", maze: 1 }]];
  const plan = await owner.post(`${group}/plans`, {
    name: "Surprise",
    starts: later.starts,
    weeks,
  });
  const [spare, ending] = [await newClass(owner), await newClass(owner)];
  const [mover] = await addPupils(owner, ending.id, "Mover");

  const led = { param: id, stranger: 404, leaders: "of the class" } as const;
  const unseen = { stranger: 404, leaders: "of the class, unknown to members" } as const;
  const other = { stranger: 404, leaders: "of another group" } as const;
  const owls = await owner.post(`/api/groups/${spare.id}/subgroups`, { name: "Owls", members: [] });
  return {
    "PUT /api/assignments/{id}": { ...unseen, param: scheduled, body: later },
    "POST /api/assignments/{id}/copy": {
      ...led,
      param: await assign(owner, id, { maze: 1 }),
      body: { group: id },
    },
    "POST /api/assignments/{id}/worksheets": { ...unseen, param: open },
    "GET /api/groups/{id}/schedule": led,
    "POST /api/groups/{id}/plans": {
      ...led,
      body: { name: "A", weeks: [[{ title: "A", maze: 1 }]] },
    },
    "PUT /api/plans/{id}/week": {
      ...unseen,
      param: plan.id,
      body: { week: 1, starts: "2030-01-14" },
    },
    "DELETE /api/plans/{id}": { ...unseen, param: plan.id, body: { week: 2 } },
    "GET /api/groups/{id}/levels": led,
    "PUT /api/groups/{id}/levels": { ...led, body: { playerId: members[0], level: "6x6-easy" } },
    "POST /api/groups/{id}/subgroups": { ...led, body: { name: "Foxes", members } },
    "PATCH /api/subgroups/{id}": { ...unseen, param: subgroup.id, body: { level: "4x4-hard" } },
    "DELETE /api/subgroups/{id}": { ...other, param: owls.id },
    "POST /api/pupils/{id}/move": { ...other, param: mover.id, body: { group: spare.id } },
    "POST /api/groups/{id}/new-year": { ...other, param: ending.id, body: { pupils: [] } },
    "GET /api/account/aftermath": {},
    "GET /api/host/players/{id}/aftermath": { param: owner.id },
  } satisfies Record<string, Example>;
}
