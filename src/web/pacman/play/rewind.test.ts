import { advance, createGame, trialSetup } from "ninedots-pacman";
import { expect, test } from "vitest";
import { playBot } from "../../../../packages/pacman/src/testing/bot.ts";
import { LiveGame } from "./live-game.ts";
import { Rival } from "./rival.ts";

const setup = trialSetup(1);
const run = { setup, ...playBot(setup, { levels: 1 }) };

function gameAt(tick, inputs = run.inputs) {
  const game = createGame(setup);
  advance(game, inputs, tick);
  return game;
}

test("a rewound game is the game as it was, and what follows replaces what had followed", () => {
  const live = new LiveGame({ ...run, ticks: 1900 });
  for (const tick of [1850, 1200, 599]) {
    live.rewindTo(tick);
    expect(live.game).toEqual(gameAt(tick));
  }
  for (let now = 0; live.game.tick < 1300; now += 100) live.frame(now);
  live.rewindTo(1250);
  expect(live.game).toEqual(gameAt(1250, live.inputs));
  expect(live.game).not.toEqual(gameAt(1250));
});

test("the gap is nothing against the same run, and has the sign of who is ahead", () => {
  function leadAt(tick, own, theirs) {
    const [rival, game] = [new Rival({ ...run, inputs: theirs }), createGame(setup)];
    while (game.tick < tick) {
      advance(game, own, game.tick + 1);
      rival.follow(game);
    }
    return rival.leadOf(game);
  }
  expect(leadAt(900, run.inputs, run.inputs)).toBe(0);
  expect(leadAt(400, [], run.inputs)).toBeLessThan(-2000);
  const halt = run.inputs[0][0] - 8;
  const wavering = [
    [halt, "right"],
    [halt + 8, "left"],
    ...run.inputs.map(([tick, way]) => [tick + 16, way]),
  ];
  expect(leadAt(400, run.inputs, wavering)).toBe(267);
});
