// Real processes, killed in mid-play. `ROOM_KILLS=20 npx vitest run src/server/rooms/durability` is the long form.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { EMPTY_BOARD, withEvent } from "../../contract/room-rules.ts";
import { lockOn } from "../db/locks.ts";
import { inOwnCluster, newStorage, openArcade } from "../testing/arcade.ts";
import { Client } from "../testing/client.ts";
import { listenTo } from "../testing/events.ts";
import { startPgBouncer } from "../testing/pgbouncer.ts";
import { spawnServer } from "../testing/process.ts";
import { startProxy } from "../testing/proxies.ts";
import { rightMoves, roomOf, sendMoves, startRound } from "../testing/rooms.ts";
import { settingsWith } from "./opening.ts";
import { newState } from "./state.ts";

const KILLS = Number(process.env.ROOM_KILLS ?? 1);
const PATIENCE = { timeout: 60_000, interval: 25 };

/** A device that, like the app, sends each move until it is answered and resumes its stream. */
function device(client, path, instance) {
  const [events, acknowledged] = [[], []];
  let following = true;
  onTestFinished(() => void (following = false));
  const here = () => Object.assign(client, { url: instance.server.url });
  void (async () => {
    for (; following; await sleep(30)) {
      const resume = { "last-event-id": String(events.at(-1)?.id ?? 0) };
      const keep = (event) => event.id && events.push(event);
      await (
        await listenTo(here(), `${path}/events`, resume, keep).catch(() => {})
      )?.ended;
    }
  })();
  async function send(method, part, body) {
    for (; ; await sleep(30)) {
      const reply = await here()
        .send(method, path + part, body)
        .catch(() => undefined);
      if (!reply || reply.status >= 500) continue;
      expect(reply.status, reply.text).toBe(200);
      return reply.body;
    }
  }
  async function move(move) {
    const id = randomUUID();
    await send("POST", "/moves", { id, ...move });
    acknowledged.push({ id, ...move });
  }
  return { events, acknowledged, move, view: () => send("GET", "") };
}

async function endure(storage, size, disrupt) {
  const start = () => spawnServer(storage, ["--rate-limit", "off"]);
  const instances = [];
  while (instances.length < size) instances.push({ server: await start() });
  onTestFinished(() => Promise.all(instances.map(({ server }) => server.stop("SIGKILL"))));
  async function kill(instance) {
    await instance.server.stop("SIGKILL");
    instance.server = await start();
  }

  async function seat(mode) {
    const homes = [0, 1, 2, 3].map((index) => instances[index % size]);
    const clients = await Promise.all(homes.map(({ server }) => new Client(server.url).asGuest()));
    const path = await roomOf(clients, { mode, level: "beginner" });
    await clients[0].post(`${path}/start`);
    const devices = clients.map((client, index) => device(client, path, homes[index]));
    const puzzle = await vi.waitUntil(async () => (await devices[0].view()).puzzle, PATIENCE);
    return { mode, devices, moves: rightMoves(puzzle) };
  }
  const rooms = await Promise.all(["together", "race"].map(seat));
  const devices = rooms.flatMap((room) => room.devices);

  let playing = true;
  const play = rooms.flatMap(({ devices, moves }) =>
    devices.map(async ({ move }, index) => {
      for (let turn = index; playing; turn++, await sleep(10)) {
        await move({ cell: moves[turn % 7].cell, digit: turn % 10 });
      }
    }),
  );
  for (let round = 0; round <= KILLS; round++) {
    const had = devices.map(({ acknowledged }) => acknowledged.length);
    await vi.waitUntil(
      () => devices.every((one, i) => one.acknowledged.length > had[i] + 3),
      PATIENCE,
    );
    if (round < KILLS) await disrupt(() => kill(instances[round % size]));
  }
  playing = false;
  await Promise.all(play);

  for (const { mode, devices, moves } of rooms) {
    if (mode === "race") {
      for (const { acknowledged, view } of devices) {
        const { grid } = await view();
        const last = new Map(acknowledged.map(({ cell, digit }) => [cell, String(digit || ".")]));
        expect([...last.keys()].map((cell) => grid[cell])).toEqual([...last.values()]);
      }
    }
    await Promise.all(
      devices.slice(0, mode === "race" ? 4 : 1).map(async ({ move }) => {
        for (const right of moves) await move(right);
      }),
    );
    await vi.waitUntil(
      () => devices.every(({ events }) => events.some(({ data }) => data.type === "ended")),
      PATIENCE,
    );
    const views = await Promise.all(devices.map(({ view }) => view()));
    const upToEnd = ({ events }) =>
      events.slice(0, events.findIndex(({ data }) => data.type === "ended") + 1);
    const events = upToEnd(devices[0]);
    expect(events.map(({ id }) => id)).toEqual(events.map((_, index) => index + 1));
    for (const other of devices) expect(upToEnd(other)).toEqual(events);
    const stored = events.flatMap(({ data }) => data.entry?.id ?? data.move ?? []);
    const acknowledged = devices.flatMap((one) => one.acknowledged.map(({ id }) => id));
    expect(stored.sort()).toEqual(acknowledged.sort());

    const empty = newState("", settingsWith({}), null).room;
    const room = events.reduce((room, { data }) => withEvent(room, data), empty);
    const places = (players) =>
      players.map(({ id, place, filled, points }) => [id, place, filled, points]);
    for (const view of views) {
      expect([view.grid, places(view.players)]).toEqual([views[0].grid, places(room.members)]);
      expect(mode === "race" ? EMPTY_BOARD : view.board).toEqual(room.board);
    }
    if (process.env.ROOM_KILLS)
      console.log(`${mode}: ${acknowledged.length} moves, ${KILLS} breaks`);
  }
}

const LONG = { tags: ["slow"], timeout: 180_000 + KILLS * 20_000 };

test(
  "no move is lost or doubled when one of two instances, or PostgreSQL, is killed",
  LONG,
  async () => {
    const { postgres, storage } = await inOwnCluster();
    let breaks = 0;
    await endure(storage, 2, async (kill) => {
      await kill();
      if (breaks++ % 4 > 0) return;
      await postgres.stop();
      await postgres.start();
    });
  },
);

test("nor when the one server on SQLite is", LONG, async () => {
  await endure(await newStorage("sqlite"), 1, (kill) => kill());
});

test("a room that another instance holds does not hold up the rest", async () => {
  const arcade = await openArcade(await newStorage("postgres"));
  const ann = await arcade.guest();
  const [stuck, free] = [await roomOf([ann]), await roomOf([ann])];
  const { db } = (await arcade.twin()).app.services;
  let waiting;
  const order = [];
  const react = (path) =>
    ann.post(`${path}/react`, { reaction: "clap" }).then(() => order.push(path));
  await db.writeUnder([lockOn("room", stuck.slice(-6))], async () => {
    waiting = react(stuck);
    await react(free);
    await react(free);
  });
  await waiting;
  expect(order).toEqual([free, free, stuck]);
});

test(
  "events pass through nginx and Caddy, and between instances behind a pooler",
  { tags: ["slow"] },
  async () => {
    const storage = await newStorage("postgres");
    const pooler = await startPgBouncer(storage.databaseUrl);
    onTestFinished(() => pooler.close());
    const arcade = await openArcade({ ...storage, databaseUrl: pooler.url });
    const twin = await arcade.twin();
    const ann = await arcade.guest();
    const path = await roomOf([ann], { mode: "together" });
    const [move] = rightMoves((await startRound(ann, path, arcade.clock)).puzzle);
    for (const program of ["nginx", "caddy"]) {
      const proxied = { url: await startProxy(program, twin.port), cookie: ann.cookie };
      const { events, close } = await listenTo(proxied, `${path}/events`, {
        "accept-encoding": "gzip",
      });
      const id = randomUUID();
      await sendMoves(ann, path, [{ id, ...move }]);
      await vi.waitUntil(() => events.at(-1)?.data.entry?.id === id, PATIENCE);
      close();
    }
  },
);
