import { applyPower, bury } from "./ghosts.ts";
import { centreOf, distanceBetween, tileAt, type MazeLayout } from "./layout.ts";
import { fruitKind, pelletTicks } from "./levels.ts";
import {
  DOT_POINTS,
  EXTRA_LIFE_SCORE,
  FRUIT_POINTS,
  FRUIT_TICKS,
  GHOST_POINTS,
  MAX_LIVES,
  PELLET_POINTS,
  TOUCH_DISTANCE,
} from "./rules.ts";
import { EMPTY, PELLET, type Game, type GameEvent, type Ghost } from "./state.ts";

function addPoints(game: Game, points: number, events: GameEvent[]): void {
  const before = game.score;
  game.score += points;
  if (before < EXTRA_LIFE_SCORE && game.score >= EXTRA_LIFE_SCORE) gainLife(game, "score", events);
}

export function gainLife(game: Game, reason: "score" | "captain", events: GameEvent[]): void {
  if (game.lives < MAX_LIVES) game.lives++;
  else game.reserve++;
  events.push({ type: "extra-life", reason });
}

export function loseLife(game: Game): void {
  if (game.reserve > 0) game.reserve--;
  else game.lives--;
  game.lentReserve = Math.min(game.lentReserve, game.reserve);
}

export function eatDot(game: Game, layout: MazeLayout, events: GameEvent[]): void {
  const tile = tileAt(game.pacman);
  if (game.dots[tile] === EMPTY) return;
  const pellet = game.dots[tile] === PELLET;
  const points = pellet ? PELLET_POINTS : DOT_POINTS;
  const { x, y } = centreOf(tile);
  game.dots[tile] = EMPTY;
  game.dotsLeft--;
  events.push({ type: pellet ? "pellet" : "dot", points, x, y });
  addPoints(game, points, events);
  if (pellet) {
    game.powerTicks = pelletTicks(game.level);
    game.ghostPoints = GHOST_POINTS;
    applyPower(game);
  }
  const third = Math.floor(layout.dotCount / 3);
  if (game.dotsLeft === third || game.dotsLeft === 2 * third) {
    const kind = fruitKind(game.level);
    game.fruit = { ...layout.start, kind, points: FRUIT_POINTS[kind]!, ticksLeft: FRUIT_TICKS };
    events.push({ type: "fruit-shown", ...layout.start });
  }
}

export function tendFruit(game: Game, events: GameEvent[]): void {
  if (game.fruit === null) return;
  const { x, y, kind, points } = game.fruit;
  if (distanceBetween(game.fruit, game.pacman) < TOUCH_DISTANCE) {
    game.fruit = null;
    events.push({ type: "fruit", kind, points, x, y });
    addPoints(game, points, events);
  } else if (--game.fruit.ticksLeft === 0) {
    game.fruit = null;
    events.push({ type: "fruit-gone", x, y });
  }
}

export function eatGhost(game: Game, ghost: Ghost, events: GameEvent[]): void {
  events.push({ type: "ghost", ghost: ghost.id, points: game.ghostPoints, x: ghost.x, y: ghost.y });
  addPoints(game, game.ghostPoints, events);
  game.ghostPoints *= 2;
  bury(game, ghost);
}
