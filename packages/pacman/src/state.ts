import type { RandomState } from "./random.ts";

export type Direction = "up" | "right" | "down" | "left";

/** A direction, and the value of `game.tick` at which it is passed to `step`. */
export type Input = readonly [tick: number, direction: Direction];

/** A maze, as `mazeFor` gives it. */
export type Rows = readonly string[];

export interface Setup {
  /** Any safe integer. */
  seed: number;
  /** The rules version. Store it with every setup; without it, the first that can play the setup is meant. */
  rules?: number;
  /** From 1, the default, to 999. */
  startLevel?: number;
  /** Lives lent by the team, from 0 to 99. */
  reserve?: number;
  /** The highest level passed in earlier runs. */
  highestPassed?: number;
  /** A captain gains a life for passing each level above `highestPassed`. */
  hasFollowers?: boolean;
  /** From version 2: these take the place of the ten, and repeat. Each must pass `checkMaze`. */
  mazes?: readonly Rows[];
  /** From version 2: the game is over as soon as its first maze is cleared. */
  trial?: boolean;
  /** From version 3: the ghosts are slow, and their touch costs no life. */
  gentle?: boolean;
}

export type CompleteSetup = Setup & Required<Omit<Setup, "mazes" | "trial" | "gentle">>;

/**
 * A place in `TILE` units: the centre of column 3, row 5 is `{ x: 3 * TILE, y: 5 * TILE }`.
 * A value beyond the last column or row is inside a tunnel, on its way round to 0.
 */
export interface Point {
  x: number;
  y: number;
}

export interface Actor extends Point {
  direction: Direction;
}

export interface Pacman extends Actor {
  /** False while he stands against a wall. */
  moving: boolean;
  /** A turn that waits for its opening, for `wantedTicks` more ticks. */
  wanted: Direction | null;
  wantedTicks: number;
}

/** Only hunting and weak ghosts are in the maze. The others wait for a grave, or lie in one. */
export type GhostMode = "waiting" | "birth" | "hunting" | "weak";

export interface Ghost extends Actor {
  /** Its index in `game.ghosts`. */
  id: number;
  mode: GhostMode;
  /** Weak, in the pellet's last two seconds. */
  flashing: boolean;
  /** Pacman is in its line of sight. */
  seesPacman: boolean;
}

export interface Grave extends Point {
  /** The id of the ghost that is being born here. */
  ghost: number | null;
  /** Ticks until that birth, or 0. */
  countdown: number;
}

export interface Fruit extends Point {
  /** Which of the eight fruits, from 0 (100 points) to 7 (5,000). */
  kind: number;
  points: number;
  ticksLeft: number;
}

export type Phase = "ready" | "playing" | "dying" | "clear" | "over";

/** What lies on a tile: nothing, a dot or a pellet. */
export const EMPTY = 0;
export const DOT = 1;
export const PELLET = 2;

/** Plain data throughout: a copy by `structuredClone` or JSON plays on just as the original. */
export interface Game {
  readonly setup: Readonly<CompleteSetup>;
  /** Ticks played so far, in every phase. */
  tick: number;
  phase: Phase;
  /** Ticks left of `ready`, `dying` or `clear`, counted down from `PHASE_TICKS`; otherwise 0. */
  phaseTicks: number;
  level: number;
  /** The highest level passed in this game, or 0. */
  passedLevel: number;
  score: number;
  /** The life bar, with the life in play. */
  lives: number;
  reserve: number;
  /** How many of the reserve lives are still the lent ones. Earned ones are spent first. */
  lentReserve: number;
  /** `EMPTY`, `DOT` or `PELLET`, at index `row * MAZE_WIDTH + column`. */
  dots: number[];
  /** Dots and pellets still to eat. */
  dotsLeft: number;
  /** Ticks left of the pellet's power, or 0. */
  powerTicks: number;
  /** What the next ghost eaten on this pellet is worth. */
  ghostPoints: number;
  fruit: Fruit | null;
  pacman: Pacman;
  ghosts: Ghost[];
  graves: Grave[];
  random: RandomState;
}

/** Something that happened in a tick. */
export type GameEvent =
  | (Point & { type: "dot" | "pellet"; points: number })
  | (Point & { type: "fruit"; points: number; kind: number })
  | (Point & { type: "ghost"; points: number; ghost: number })
  | (Point & { type: "born" | "spotted" | "death"; ghost: number })
  | (Point & { type: "fruit-shown" | "fruit-gone" })
  | { type: "turn"; direction: Direction }
  | { type: "extra-life"; reason: "score" | "captain" }
  | { type: "ready" | "go" | "clear"; level: number }
  | { type: "power-over" | "over" };
