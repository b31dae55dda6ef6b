import {
  advance,
  createGame,
  stepAndRecord,
  type Game,
  type GameEvent,
  type Run,
} from "ninedots-pacman";
import type { Recording } from "../../../contract/pacman.ts";
import { Scene } from "../draw/scene.ts";
import { TickClock } from "../tick-clock.ts";
import { Steering } from "./steering.ts";

const SNAPSHOT_TICKS = 600;

/** A run being played: the game loop without a screen. */
export class LiveGame {
  readonly steering = new Steering();
  readonly clock = new TickClock();
  readonly inputs: Recording["inputs"];
  readonly game: Game;
  readonly scene: Scene;
  /** Called after each tick. */
  onTick?: () => void;
  /** The game every ten seconds, from the first rewind on. */
  private readonly snapshots: Game[] = [];

  constructor({ setup, inputs, ticks }: Run) {
    this.inputs = inputs.map((input) => [...input]);
    this.game = createGame(setup);
    advance(this.game, inputs, ticks);
    this.scene = new Scene(this.game);
  }

  /** Plays the ticks that are due, and gives what happened in them. */
  frame(now: number, speed = 1): GameEvent[] {
    return this.clock.due(now, speed).flatMap((moment) => {
      const events = this.scene.tick(() =>
        stepAndRecord(this.game, this.inputs, this.steering.take(moment)),
      );
      this.onTick?.();
      return events;
    });
  }

  /** Becomes another recording of the same setup. */
  adopt({ inputs, ticks }: Recording): void {
    this.rewindTo(0);
    for (const input of inputs) this.inputs.push([...input]);
    advance(this.game, inputs, ticks);
  }

  /** Goes back to an earlier tick, and forgets all that came after it. */
  rewindTo(tick: number): void {
    const { inputs, snapshots } = this;
    while (inputs.length > 0 && inputs[inputs.length - 1]![0] >= tick) inputs.pop();
    const last = Math.floor(tick / SNAPSHOT_TICKS);
    snapshots.splice(last + 1);
    const playOn = (until: number) => {
      const from = snapshots[snapshots.length - 1];
      const game = from ? structuredClone(from) : createGame(this.game.setup);
      advance(game, inputs, until);
      return game;
    };
    while (snapshots.length <= last) snapshots.push(playOn(snapshots.length * SNAPSHOT_TICKS));
    Object.assign(this.game, playOn(tick));
    this.scene.floating = [];
  }
}
