import { advance, createGame, type Game, type Run, TICKS_PER_SECOND } from "ninedots-pacman";
import type { Pen } from "../draw/pen.ts";
import { Scene } from "../draw/scene.ts";
import { drawPacman } from "../draw/sprites.ts";

const ALPHA = 0.55;

/** A recorded run that is raced. It has a game of its own, so it takes no dot and draws no ghost. */
export class Rival {
  private readonly run: Run;
  private readonly scene: Scene;
  /** In a trial: the tick at which it had so many dots left. */
  private readonly splits = new Map<number, number>();
  private split = { dotsLeft: -1, ticks: 0 };

  constructor(run: Run) {
    this.run = run;
    this.scene = new Scene(createGame(run.setup));
    if (!run.setup.trial) return;
    const game = createGame(run.setup);
    advance(game, run.inputs, run.ticks, ({ type }) => {
      if (type === "dot" || type === "pellet") this.splits.set(game.dotsLeft, game.tick);
    });
  }

  /** Call it after each tick of the player's game. */
  follow({ tick, dotsLeft }: Game): void {
    const { scene, run } = this;
    scene.tick(() => {
      advance(scene.game, run.inputs, Math.min(tick, run.ticks));
      return [];
    });
    if (dotsLeft === this.split.dotsLeft) return;
    this.split = { dotsLeft, ticks: tick - (this.splits.get(dotsLeft) ?? tick) };
  }

  /** How far the player is ahead, or behind if negative: milliseconds in a trial, otherwise points. */
  leadOf({ tick, dotsLeft, score, setup }: Game): number {
    if (!setup.trial) return score - this.scene.game.score;
    // The gap grows from the moment at which the rival ate its next dot.
    const overdue = tick - (this.splits.get(dotsLeft - 1) ?? Infinity);
    return Math.round((-Math.max(this.split.ticks, overdue) * 1000) / TICKS_PER_SECOND) || 0;
  }

  /** Only while it is in the player's maze. */
  draw(pen: Pen, own: Game, between: number): void {
    const { pacman, level, phase, tick } = this.scene.game;
    if (level !== own.level || tick < own.tick || phase === "dying" || phase === "over") return;
    const { x, y } = this.scene.placeOf(pacman, between);
    pen.save();
    pen.globalAlpha = ALPHA;
    pen.translate(x, y);
    drawPacman(pen, pacman.direction, pacman.moving, tick + between, "#fff");
    pen.restore();
  }
}
