// How much script one frame of Pacman takes in Chromium, with 13 ghosts in the maze.
// It watches a replay in the built app, so the figure covers the rules, the drawing and the score line.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { createGame, stepAndRecord, type Direction, type Input } from "ninedots-pacman";
import { findChromium } from "../scripts/lib/programs.js";
import { spawnServer } from "../src/server/testing/process.ts";

const GHOSTS = 13;
const STRETCH_TICKS = 120;
const STRETCHES = 15;
const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];

/** Plays at random on level 100, taking back every move that loses, until all 13 ghosts have long been out. */
function crowdedRun() {
  for (let seed = 1; ; seed++) {
    const setup = { seed, rules: 1, startLevel: 100 };
    const line = [{ game: createGame(setup), inputs: [] as Input[], crowded: 0 }];
    for (let attempt = 1; attempt < 4000; attempt++) {
      const next = structuredClone(line.at(-1)!);
      const direction = DIRECTIONS[Math.floor(Math.random() * 4)];
      for (let tick = 0; tick < 12; tick++) {
        stepAndRecord(next.game, next.inputs, direction);
        const abroad = next.game.ghosts.filter(({ mode }) => mode === "hunting" || mode === "weak");
        next.crowded = abroad.length === GHOSTS ? next.crowded + 1 : 0;
      }
      if (next.game.lives < 3)
        line.length = Math.max(1, line.length - 1 - Math.floor(Math.random() * 8));
      else if (next.crowded < STRETCH_TICKS) line.push(next);
      else return { setup, inputs: next.inputs, ticks: next.game.tick };
    }
  }
}

// The page's own work after a frame callback runs as microtasks, which the second reading waits for.
const TIME_FRAMES = `
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    queueMicrotask(() => frameTimes.push(performance.now() - start));
  });`;

const run = crowdedRun();
const data = mkdtempSync(join(tmpdir(), "ninedots-bench-"));
const server = await spawnServer({ data });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    serviceWorkers: "block",
  });
  await page.addInitScript(TIME_FRAMES);
  await page.route("**/api/pacman/replays/*", (route) =>
    route.fulfill({ json: { ...run, id: "bench", name: "Bench", score: 0 } }),
  );
  await page.goto(`${server.url}/replays/bench`);
  await page.getByRole("button", { name: "Pause" }).click();

  const times: number[] = [];
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    await page.getByRole("slider").fill(String(run.ticks - STRETCH_TICKS));
    // Counted from the click to the last frame that moves: a paused frame draws nothing and would flatter the figure.
    times.push(
      ...(await page.evaluate<number[]>(`new Promise((resolve) => {
        const button = document.querySelector(".below .icon-button");
        new MutationObserver((_, observer) => {
          if (button.ariaLabel !== "Play") return;
          observer.disconnect();
          resolve(frameTimes.slice());
        }).observe(button, { attributes: true });
        frameTimes.length = 0;
        button.click();
      })`)),
    );
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor((times.length - 1) * share)]!.toFixed(1);
  console.log(
    `${times.length} frames with ${GHOSTS} ghosts, in ms of script: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
  );
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true, force: true });
}
