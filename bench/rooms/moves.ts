// From sending a move to its arrival at each of the others. Players keep to their own timetable,
// whether or not their last move was answered, so a stall counts against every move that it delays.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { RoomView } from "../../src/contract/rooms.ts";
import { spawnListener, spawnServer } from "../../src/server/testing/process.ts";
import { httpRequest, percentile } from "../server/load.ts";
import { cpuTimeOf, type Lab, memoryOf } from "../server/machine.ts";
import { call, gather, type Guest, whenState } from "./party.ts";

export interface Scenario {
  name: string;
  rooms: number;
  players: number;
  everyMs: number;
  instances?: number;
  /** One more member never reads their streams, and sends 200 moves a second, half of them malformed. */
  vandal?: boolean;
}

const SLICE_MS = 5000;

/** The least that passing moves on can cost: no cookie, no rules and no disk. */
const RELAY = `const rooms = new Map();
const server = require("node:http").createServer((request, response) => {
  const code = request.url.split("/")[3];
  const room = rooms.get(code) ?? rooms.set(code, { seq: 0, streams: [] }).get(code);
  if (request.method === "GET") {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(":\\n\\n");
    return room.streams.push(response);
  }
  let body = "";
  request.on("data", (chunk) => (body += chunk)).on("end", () => {
    const event = Buffer.from("id: " + ++room.seq + "\\ndata: " + body + "\\n\\n");
    for (const stream of room.streams) stream.write(event);
    response.end('{"status":"ok"}');
  });
}).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));
server.keepAliveTimeout = 0;`;

async function socketTo(url: string): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").setNoDelay();
  await once(socket, "connect");
  return socket.setEncoding("latin1").unref();
}

const request = ({ path, cookie }: Guest, method: string, part: string, body?: object) =>
  httpRequest("", `${method} ${path}${part}`, cookie, body).text;

interface Table {
  guests: Guest[];
  blanks: number[];
}

const anyMove = ({ blanks }: Table) => ({
  id: randomUUID(),
  cell: blanks[Math.floor(Math.random() * blanks.length)],
  digit: Math.floor(Math.random() * 10),
});

/** Seats the players of some tables, at a server or at the relay. */
async function seat(tables: Table[], everyMs: number) {
  const sent = new Map<string, { at: number; by: Guest }>();
  const run = { latencies: [] as number[], expected: 0 };
  const movers: (() => void)[] = [];
  const sockets: Socket[] = [];
  let refusal: string | undefined;
  for (const table of tables) {
    for (const guest of table.guests) {
      const [stream, posts] = [await socketTo(guest.url), await socketTo(guest.url)];
      sockets.push(stream, posts);
      let rest = "";
      stream.write(request(guest, "GET", "/events"));
      await once(stream, "data");
      stream.on("data", (chunk: string) => {
        const [now, text] = [performance.now(), rest + chunk];
        const end = text.lastIndexOf("\n") + 1;
        rest = text.slice(end);
        for (const [, id] of text.slice(0, end).matchAll(/"id":"([\w-]{36})"/g)) {
          const move = sent.get(id!);
          if (move && move.by !== guest) run.latencies.push(now - move.at);
        }
      });
      posts.on("data", (reply: string) => {
        if (/HTTP\/1.1 [^2]/.test(reply)) refusal ??= reply;
      });
      movers.push(() => {
        const move = anyMove(table);
        sent.set(move.id, { at: performance.now(), by: guest });
        run.expected += table.guests.length - 1;
        posts.write(request(guest, "POST", "/moves", move));
      });
    }
  }

  async function slice() {
    sent.clear();
    Object.assign(run, { latencies: [], expected: 0 });
    const start = performance.now();
    await Promise.all(
      movers.map(async (move) => {
        for (let at = Math.random() * everyMs; at < SLICE_MS; at += everyMs) {
          await sleep(Math.max(0, start + at - performance.now()));
          move();
        }
      }),
    );
    while (run.latencies.length < run.expected) {
      if (refusal) throw new Error(`A player's move was refused: ${refusal}`);
      if (performance.now() - start > 12 * SLICE_MS) throw new Error("Some moves never arrived.");
      await sleep(10);
    }
    if (run.latencies.length > run.expected) throw new Error("Some moves arrived twice.");
    return run.latencies;
  }
  return { slice, leave: () => sockets.forEach((socket) => socket.destroy()) };
}

/** Returns the way to stop. */
async function vandalise(guest: Guest, table: Table): Promise<() => void> {
  const sockets = await Promise.all(Array.from({ length: 10 }, () => socketTo(guest.url)));
  for (const deaf of sockets.slice(5)) deaf.pause().write(request(guest, "GET", "/events"));
  for (const socket of sockets) socket.on("error", () => {});
  let turn = 0;
  const timer = setInterval(() => {
    const move = ++turn % 2 ? anyMove(table) : { id: 7, cell: [], digit: "x" };
    sockets[turn % 5]!.resume().write(request(guest, "POST", "/moves", move));
  }, 5);
  return () => {
    clearInterval(timer);
    for (const socket of sockets) socket.destroy();
  };
}

/** The relay and the server take turns in slices, so that whatever else the machine does hits both alike. */
export async function measureMoves(lab: Lab, scenario: Scenario, slices: number) {
  const { rooms, players, everyMs, instances = 1, vandal = false } = scenario;
  const storage = await lab.newStorage();
  const servers = [];
  while (servers.length < instances) servers.push(await lab.keep(spawnServer(storage)));
  const relay = await lab.keep(spawnListener(["-e", RELAY]));

  const parties: Guest[][] = [];
  while (parties.length < rooms) {
    parties.push(
      await gather(
        servers.map(({ url }) => url),
        players + Number(vandal),
        "together",
      ),
    );
    await call(parties.at(-1)![0]!, "POST", "/start", {});
  }
  const tables: Table[] = [];
  for (const guests of parties) {
    const { puzzle } = await whenState<RoomView>(guests[0]!, "playing");
    const blanks = [...puzzle!].flatMap((given, cell) => (given === "." ? cell : []));
    tables.push({ guests: guests.slice(0, players), blanks });
  }
  const atRelay = (table: Table) => ({
    ...table,
    guests: table.guests.map((guest) => ({ ...guest, url: relay.url })),
  });
  const targets = [
    { ...(await seat(tables.map(atRelay), everyMs)), pids: [relay.pid] },
    { ...(await seat(tables, everyMs)), pids: servers.map(({ pid }) => pid) },
  ].map((target) => ({ ...target, latencies: [] as number[][], cpu: 0 }));
  const stopVandal = vandal ? await vandalise(parties[0]!.at(-1)!, tables[0]!) : undefined;

  for (const { slice } of targets) await slice();
  for (let turn = 0; turn < slices; turn++) {
    for (const target of targets) {
      const cpuTime = () => target.pids.reduce((sum, pid) => sum + cpuTimeOf(pid), 0);
      const before = cpuTime();
      target.latencies.push(await target.slice());
      target.cpu += cpuTime() - before;
    }
  }
  stopVandal?.();
  for (const { leave } of targets) leave();

  const [bare, ours] = targets.map(({ latencies, cpu }) => {
    const all = latencies.flat();
    const ms = (share: number) => +percentile(all, share).toFixed(1);
    return { p50: ms(0.5), p99: ms(0.99), cpu: Math.round(cpu / all.length), count: all.length };
  });
  return {
    arrivals: ours!.count,
    "relay p50": bare!.p50,
    "relay p99": bare!.p99,
    "p50 ms": ours!.p50,
    "p99 ms": ours!.p99,
    "p99 over relay": +(ours!.p99 - bare!.p99).toFixed(1),
    "relay µs each": bare!.cpu,
    "CPU µs each": ours!.cpu,
    "peak MB": Math.max(...servers.map(({ pid }) => memoryOf(pid).peak)),
  };
}
