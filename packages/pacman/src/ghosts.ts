import {
  directionOf,
  move,
  pastCentre,
  reverseOf,
  tileAt,
  wayOf,
  waysInSight,
  type MazeLayout,
} from "./layout.ts";
import { ghostStride } from "./levels.ts";
import { randomBelow, type RandomState } from "./random.ts";
import { BIRTH_TICKS, FLASH_TICKS, GENTLE_GHOST_SPEED, TILE } from "./rules.ts";
import type { Game, GameEvent, Ghost } from "./state.ts";

export const isAbroad = (ghost: Ghost) => ghost.mode === "hunting" || ghost.mode === "weak";

const countWays = (ways: number) =>
  (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + (ways >> 3);

function pickWay(random: RandomState, ways: number): number {
  let rest = ways;
  for (let skip = randomBelow(random, countWays(ways)); skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

/** Sets the way out of the tile on whose centre the ghost stands. A newborn has no way back. */
function decide(game: Game, layout: MazeLayout, ghost: Ghost, newborn: boolean): void {
  const tile = tileAt(ghost);
  const exits = layout.exits[tile]!;
  const onward = newborn ? exits : exits & ~reverseOf(wayOf(ghost.direction));
  if (!newborn && countWays(exits) === 2) {
    ghost.direction = directionOf(onward);
    return;
  }
  const seen = waysInSight(layout, tile, tileAt(game.pacman));
  // On a corridor that wraps all the way round, which no grave of the ten has, he is seen both ways.
  const ways = ghost.mode === "weak" ? exits & ~seen || exits : seen || onward;
  ghost.direction = directionOf(pickWay(game.random, ways));
}

export function moveGhosts(game: Game, layout: MazeLayout, events: GameEvent[]): void {
  const stride = game.setup.gentle ? GENTLE_GHOST_SPEED : ghostStride(game.level);
  const target = tileAt(game.pacman);
  for (const ghost of game.ghosts) {
    if (!isAbroad(ghost)) continue;
    const weak = ghost.mode === "weak";
    let distance = weak ? ((stride * 2) / 3) | 0 : stride;
    const toCentre = TILE - pastCentre(ghost);
    if (distance >= toCentre) {
      move(ghost, toCentre);
      distance -= toCentre;
      decide(game, layout, ghost, false);
    }
    move(ghost, distance);

    const tile = tileAt(ghost);
    const sees = tile === target || waysInSight(layout, tile, target) !== 0;
    if (sees && !ghost.seesPacman && !weak) {
      events.push({ type: "spotted", ghost: ghost.id, x: ghost.x, y: ghost.y });
    }
    ghost.seesPacman = sees;
  }
}

/** Brings every ghost in the maze into line with the pellet's remaining power. */
export function applyPower(game: Game): void {
  for (const ghost of game.ghosts) if (isAbroad(ghost)) setStrength(ghost, game.powerTicks);
}

function setStrength(ghost: Ghost, powerTicks: number): void {
  ghost.mode = powerTicks > 0 ? "weak" : "hunting";
  ghost.flashing = powerTicks > 0 && powerTicks <= FLASH_TICKS;
}

/** Takes an eaten ghost out of the maze, to be born again. */
export function bury(game: Game, ghost: Ghost): void {
  ghost.mode = "waiting";
  ghost.flashing = ghost.seesPacman = false;
  fillGraves(game);
}

/** Lays each waiting ghost in a random free grave, while there is one. */
export function fillGraves(game: Game): void {
  for (const ghost of game.ghosts) {
    if (ghost.mode !== "waiting") continue;
    const free = game.graves.filter((grave) => grave.ghost === null);
    if (free.length === 0) return;
    const grave = free[randomBelow(game.random, free.length)]!;
    grave.ghost = ghost.id;
    grave.countdown = BIRTH_TICKS;
    ghost.mode = "birth";
    ghost.x = grave.x;
    ghost.y = grave.y;
  }
}

export function countDownGraves(game: Game, layout: MazeLayout, events: GameEvent[]): void {
  let freed = false;
  for (const grave of game.graves) {
    if (grave.ghost === null || --grave.countdown > 0) continue;
    const ghost = game.ghosts[grave.ghost]!;
    grave.ghost = null;
    freed = true;
    setStrength(ghost, game.powerTicks);
    decide(game, layout, ghost, true);
    events.push({ type: "born", ghost: ghost.id, x: ghost.x, y: ghost.y });
  }
  if (freed) fillGraves(game);
}
