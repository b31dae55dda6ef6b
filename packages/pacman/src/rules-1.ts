// Version 1 of the rules. It is released, so neither it nor what it imports may change a result.
import { InvalidInputsError, InvalidSetupError } from "./errors.ts";
import { applyPower, countDownGraves, fillGraves, isAbroad, moveGhosts } from "./ghosts.ts";
import { DIRECTIONS, distanceBetween, layoutOf } from "./layout.ts";
import { ghostCount } from "./levels.ts";
import { seedRandom } from "./random.ts";
import {
  FLASH_TICKS,
  GHOST_POINTS,
  MAX_LIVES,
  MAX_TICKS,
  PHASE_TICKS,
  TOUCH_DISTANCE,
} from "./rules.ts";
import { eatDot, eatGhost, gainLife, loseLife, tendFruit } from "./scoring.ts";
import { completeSetup } from "./setup.ts";
import type { Direction, Game, GameEvent, Phase, Setup } from "./state.ts";
import { movePacman, press } from "./steering.ts";

export function createGame(setup: Setup): Game {
  if (setup.mazes !== undefined || setup.trial) {
    throw new InvalidSetupError("A setup with mazes or a trial needs rules version 2.");
  }
  return startGame(completeSetup(setup));
}

export function startGame(complete: Game["setup"]): Game {
  const game: Game = {
    setup: complete,
    tick: 0,
    phase: "ready",
    phaseTicks: 0,
    level: complete.startLevel,
    passedLevel: 0,
    score: 0,
    lives: MAX_LIVES,
    reserve: complete.reserve,
    lentReserve: complete.reserve,
    dots: [],
    dotsLeft: 0,
    powerTicks: 0,
    ghostPoints: GHOST_POINTS,
    fruit: null,
    pacman: { x: 0, y: 0, direction: "left", moving: false, wanted: null, wantedTicks: 0 },
    ghosts: [],
    graves: [],
    random: seedRandom(complete.seed),
  };
  layDots(game);
  takePlaces(game);
  return game;
}

export function step(game: Game, direction?: Direction | null): GameEvent[] {
  const events: GameEvent[] = [];
  if (game.phase === "over") return events;
  if (direction !== undefined && direction !== null) {
    if (!DIRECTIONS.includes(direction)) {
      throw new InvalidInputsError("malformed", `"${String(direction)}" is not a direction.`);
    }
    press(game.pacman, direction);
  }
  if (game.phase === "playing") play(game, events);
  else if (--game.phaseTicks === 0) endPhase(game, events);
  if (++game.tick === MAX_TICKS) endGame(game, events);
  return events;
}

function enter(game: Game, phase: Phase): void {
  game.phase = phase;
  game.phaseTicks = phase === "playing" || phase === "over" ? 0 : PHASE_TICKS[phase];
  game.pacman.moving = false;
}

function layDots(game: Game): void {
  const layout = layoutOf(game);
  game.dots = [...layout.dots];
  game.dotsLeft = layout.dotCount;
}

/** Every life and level starts with Pacman on his mark and all ghosts unborn. */
function takePlaces(game: Game): void {
  const { start, graves } = layoutOf(game);
  Object.assign(game.pacman, start, { direction: "left", wanted: null, wantedTicks: 0 });
  game.graves = graves.map(({ x, y }) => ({ x, y, ghost: null, countdown: 0 }));
  game.ghosts = [];
  for (let id = 0; id < ghostCount(game.level); id++) {
    game.ghosts.push({
      id,
      x: 0,
      y: 0,
      direction: "up",
      mode: "waiting",
      flashing: false,
      seesPacman: false,
    });
  }
  game.powerTicks = 0;
  game.fruit = null;
  fillGraves(game);
  enter(game, "ready");
}

function endPhase(game: Game, events: GameEvent[]): void {
  if (game.phase === "ready") {
    enter(game, "playing");
    events.push({ type: "go", level: game.level });
  } else if (game.lives === 0) {
    endGame(game, events);
  } else {
    if (game.phase === "clear") {
      game.level++;
      layDots(game);
    }
    takePlaces(game);
    events.push({ type: "ready", level: game.level });
  }
}

export function endGame(game: Game, events: GameEvent[]): void {
  if (game.phase !== "over") events.push({ type: "over" });
  enter(game, "over");
}

function play(game: Game, events: GameEvent[]): void {
  const layout = layoutOf(game);
  if (game.powerTicks > 0) {
    game.powerTicks--;
    if (game.powerTicks === FLASH_TICKS || game.powerTicks === 0) applyPower(game);
    if (game.powerTicks === 0) events.push({ type: "power-over" });
  }
  movePacman(game.pacman, layout, events);
  tendFruit(game, events);
  eatDot(game, layout, events);
  if (game.dotsLeft === 0) return passLevel(game, events);
  moveGhosts(game, layout, events);
  countDownGraves(game, layout, events);
  meetGhosts(game, events);
}

function meetGhosts(game: Game, events: GameEvent[]): void {
  for (const ghost of game.ghosts) {
    if (!isAbroad(ghost) || distanceBetween(ghost, game.pacman) >= TOUCH_DISTANCE) continue;
    if (ghost.mode === "weak") {
      eatGhost(game, ghost, events);
    } else {
      loseLife(game);
      enter(game, "dying");
      events.push({ type: "death", ghost: ghost.id, x: game.pacman.x, y: game.pacman.y });
      return;
    }
  }
}

function passLevel(game: Game, events: GameEvent[]): void {
  game.passedLevel = game.level;
  enter(game, "clear");
  events.push({ type: "clear", level: game.level });
  if (game.setup.hasFollowers && game.level > game.setup.highestPassed) {
    gainLife(game, "captain", events);
  }
}
