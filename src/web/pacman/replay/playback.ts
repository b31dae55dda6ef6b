import { advance, createGame, type Game, type GameEvent, type Run } from "ninedots-pacman";
import { Scene } from "../draw/scene.ts";
import { TickClock } from "../tick-clock.ts";

const SNAPSHOT_TICKS = 3600;

/** A recorded run, played back at any speed and from any point. */
export class Playback {
  readonly clock = new TickClock();
  scene: Scene;
  private readonly run: Run;
  /** The game at each full minute, so that seeking back does not start from the beginning. */
  private readonly snapshots: Game[];

  constructor(run: Run) {
    this.run = run;
    this.snapshots = [createGame(run.setup)];
    this.scene = new Scene(createGame(run.setup));
  }

  get atEnd(): boolean {
    const { tick, phase } = this.scene.game;
    return tick >= this.run.ticks || phase === "over";
  }

  seek(tick: number): void {
    const minute = Math.floor(tick / SNAPSHOT_TICKS);
    const from = (index: number, until: number) => {
      const game = structuredClone(this.snapshots[index]!);
      advance(game, this.run.inputs, until);
      return game;
    };
    for (let next = this.snapshots.length; next <= minute; next++)
      this.snapshots.push(from(next - 1, next * SNAPSHOT_TICKS));
    this.scene = new Scene(from(minute, tick));
  }

  frame(now: number, speed: number): GameEvent[] {
    const { game } = this.scene;
    return this.clock.due(now, speed).flatMap(() =>
      this.scene.tick(() => {
        const events: GameEvent[] = [];
        advance(game, this.run.inputs, Math.min(game.tick + 1, this.run.ticks), (event) =>
          events.push(event),
        );
        return events;
      }),
    );
  }
}
