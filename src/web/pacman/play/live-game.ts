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

/** A run being played: the game loop without a screen. */
export class LiveGame {
  readonly steering = new Steering();
  readonly clock = new TickClock();
  readonly inputs: Recording["inputs"];
  readonly game: Game;
  readonly scene: Scene;

  constructor({ setup, inputs, ticks }: Run) {
    this.inputs = inputs.map((input) => [...input]);
    this.game = createGame(setup);
    advance(this.game, inputs, ticks);
    this.scene = new Scene(this.game);
  }

  /** Plays the ticks that are due, and gives what happened in them. */
  frame(now: number): GameEvent[] {
    return this.clock
      .due(now)
      .flatMap((moment) =>
        this.scene.tick(() => stepAndRecord(this.game, this.inputs, this.steering.take(moment))),
      );
  }
}
