// A pupil's home list with one long disguised assignment, and with twenty.
import { Client } from "../../src/server/testing/client.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import { percentile } from "./load.ts";
import type { Lab } from "./machine.ts";

const ASSIGNMENTS = [1, 20];
const PUZZLES = 50;
const ROUNDS = 500;

/** Until the whole reply has arrived. */
async function timeList(url: string, cookie: string) {
  const start = performance.now();
  const response = await fetch(`${url}/api/assignments`, { headers: { cookie } });
  const bytes = await response.arrayBuffer();
  return { ms: performance.now() - start, bytes };
}

async function pupilWith(teacher: Client, assignments: number) {
  const { id } = await teacher.post("/api/groups", { name: "Class", kind: "class" });
  const { pupils } = await teacher.post(`/api/groups/${id}/pupils`, { names: ["Ada"] });
  const order = { title: "A", puzzles: { level: "beginner", count: PUZZLES }, disguised: true };
  const first = await teacher.post(`/api/groups/${id}/assignments`, order);
  for (let made = 1; made < assignments; made++) {
    await teacher.post(`/api/assignments/${first.id}/copy`, { group: id });
  }
  const pupil = new Client(teacher.url);
  await pupil.post("/api/pupils/sign-in", { key: pupils[0].key });

  const { ms: firstMs, bytes } = await timeList(pupil.url, pupil.cookie);
  const puzzles = new TextDecoder().decode(bytes).match(/"gameId"/g)?.length;
  if (puzzles !== assignments * PUZZLES) throw new Error("Not as filled");
  return { cookie: pupil.cookie, firstMs, times: [] as number[] };
}

/** The two pupils ask in turn, so that whatever else the machine does meets both alike. */
export async function measureHomeList(lab: Lab): Promise<void> {
  const { url } = await lab.keep(spawnServer(await lab.newStorage()));
  const teacher = await new Client(url).signUp("teacher");
  const pupils = [];
  for (const count of ASSIGNMENTS) pupils.push(await pupilWith(teacher, count));
  for (let round = -ROUNDS; round < ROUNDS; round++) {
    for (const { cookie, times } of pupils) {
      const { ms } = await timeList(url, cookie);
      if (round >= 0) times.push(ms);
    }
  }
  const [one, many] = pupils.map(({ times }) => percentile(times, 0.5));
  const [firstOfOne, firstOfMany] = pupils.map(({ firstMs }) => firstMs.toFixed(0));
  console.log(
    `A home list's median: ${one!.toFixed(2)} ms with 1 assignment of ${PUZZLES} disguised puzzles and ` +
      `${many!.toFixed(2)} ms with 20, which is ${(many! / one!).toFixed(2)} times as long. ` +
      `A pupil's first, which makes the disguises, took ${firstOfOne} and ${firstOfMany} ms.`,
  );
}
