// A whole Pacman race of 40: one player in Chromium at a phone's size, and 39 that send what the app
// would. The browser reaches the server through a proxy that counts every byte, headers too.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { createGame, type Direction, type Input, stepAndRecord, TILE } from "ninedots-pacman";
import { findChromium } from "../../scripts/lib/programs.js";
import type { RoomView } from "../../src/contract/rooms.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import { percentile } from "../server/load.ts";
import type { Lab } from "../server/machine.ts";
import { timeFrames } from "./frames.ts";
import { call, gather, type Guest, whenState } from "./party.ts";

const PLAYERS = 40;
const WAYS: Direction[] = ["up", "right", "down", "left"];
const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const anyOf = <Item>(items: Item[]) => items[Math.floor(Math.random() * items.length)]!;

/** Wanders through the maze until the race's end. */
export async function race(guest: Guest, { setup, round }: RoomView): Promise<void> {
  const [game, inputs] = [createGame(setup!), [] as Input[]];
  await sleep(Math.random() * 2000);
  for (let turn = 1, from = 0, done = false; !done; turn++, await sleep(250)) {
    done = Date.now() >= round!.endsAt!;
    const ticks = Math.min(7200, (Date.now() - round!.startsAt) * 0.06);
    for (const way = anyOf(WAYS); game.tick < ticks;) stepAndRecord(game, inputs, way);
    const { x, y, direction } = game.pacman;
    const place = [x, y].map((units) => Math.round((units / TILE) * 8));
    const values = [...place, WAYS.indexOf(direction), game.level, game.score];
    await call(guest, "POST", "/signal", { values });
    if (turn % 8 > 0 && !done) continue;
    await call(guest, "POST", "/run", { from, ticks: game.tick, inputs: inputs.splice(0), done });
    from = game.tick;
  }
}

async function countingProxy(url: string) {
  const bytes = { up: 0, down: 0 };
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1").setNoDelay();
    near.on("data", ({ length }) => (bytes.up += length)).on("error", () => far.destroy());
    far.on("data", ({ length }) => (bytes.down += length)).on("error", () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { bytes, url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}

export async function measurePacman(lab: Lab): Promise<void> {
  const server = await lab.keep(spawnServer(await lab.newStorage()));
  const bots = await gather([server.url], PLAYERS - 1, "pacman");
  const owner = bots[0]!;
  const { bytes, url } = await countingProxy(server.url);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      serviceWorkers: "block",
    });
    await page.goto(`${url}/live/${owner.path.slice(-6)}`);
    await page.getByLabel("Nickname").fill("Chromium");
    await page.getByRole("button", { name: "Join" }).click();
    await page.getByRole("heading", { name: `${PLAYERS} players` }).waitFor();
    await call(owner, "POST", "/start", {});
    const view = await whenState<RoomView>(owner, "playing");
    const racing = Promise.all(bots.map((bot) => race(bot, view)));

    // By now everyone is in the maze.
    await sleep(3000);
    let [up, down] = [0, 0];
    const times = await timeFrames(browser, page, async () => {
      const since = Date.now();
      Object.assign(bytes, { up: 0, down: 0 });
      while (Date.now() < view.round!.endsAt! - 1000)
        await page.keyboard.press(anyOf(KEYS), { delay: 400 });
      const ms = Date.now() - since;
      [up, down] = [bytes.up / ms, bytes.down / ms];
    });

    await racing;
    await page.getByRole("list", { name: "Podium" }).waitFor();
    const { players } = await whenState<RoomView>(owner, "over");
    const at = (share: number) => percentile(times, share).toFixed(1);
    console.log(
      `${times.length} frames, in CPU ms of script: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}\n` +
        `Traffic: ${(up + down).toFixed(1)} KB a second, of which ${up.toFixed(1)} are sent\n` +
        `${players.filter(({ score }) => score).length} of ${PLAYERS} runs were replayed to a score`,
    );
  } finally {
    await browser.close();
  }
}
