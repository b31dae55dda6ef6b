// Version 1 of a saved game listed gestures, with undo and redo as steps along that list.
import { digitsOf, lineOf } from "../geometry/digits.ts";
import { CLASSIC_VERSION, type Game } from "./game.ts";
import { type Gesture, moveFor } from "./gestures.ts";
import type { LogEntry, Move } from "./log.ts";
import { makeEntry, VERSION_1 } from "./play.ts";
import { type BoardMove, copyOf, type BoardState, startOf } from "./position.ts";

type GestureV1 = Exclude<Gesture, { type: "mark" }>;
type MoveV1 = GestureV1 | { type: "undo"; count: number } | { type: "redo" };

export interface GameV1 extends Omit<Game, "version" | "log" | "pastDay" | "origin" | "pictures"> {
  version: 1;
  moves: MoveV1[];
}

function applyV1(position: BoardState, move: BoardMove): BoardState {
  const next = copyOf(position);
  makeEntry(next, { by: VERSION_1, move });
  return next;
}

/** Two lanes of FNV-1a, as ids that collided would lose a move. */
function digest(text: string): string {
  let [a, b] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(index), 0x5bd1e995) ^ (b >>> 15);
  }
  return [a, b].map((lane) => (lane >>> 0).toString(36)).join("-");
}

function endingFor({ status }: GameV1, position: BoardState): Move[] {
  if (status === "playing") return [];
  return [
    status === "solved" ? { type: "finish", grid: lineOf(position.digits) } : { type: "give-up" },
  ];
}

/**
 * An entry's id is a digest of all the moves up to it. So copies that are upgraded apart, in a
 * browser and on the server, agree on the moves that they share, and keep both where they differ.
 */
function replay(game: GameV1): LogEntry[] {
  const log: LogEntry[] = [];
  let id = "";
  function add(move: Move, ms = 0): string {
    id = digest(JSON.stringify([id, move, ms]));
    log.push({ id, by: VERSION_1, at: log.length + 1, ms, move });
    return id;
  }

  const history = [{ id, position: startOf(game.puzzle) }];
  let index = 0;
  for (const step of game.moves) {
    if (step.type === "undo") {
      const undone = history.slice(Math.max(0, index - step.count) + 1, index + 1);
      index -= undone.length;
      if (undone.length > 0) add({ type: "undo", entries: undone.map(({ id }) => id) });
    } else if (step.type === "redo") {
      if (index + 1 < history.length) add({ type: "redo", entries: [history[++index]!.id] });
    } else {
      const { position } = history[index]!;
      const move = moveFor(position, step);
      history.length = ++index;
      history.push({ id: add(move), position: applyV1(position, move) });
    }
  }
  const { position } = history[index]!;
  for (const ending of endingFor(game, position)) add(ending, game.ms);
  return log;
}

/** Any released version of a game, as the current one. */
export function upgradeGame(game: Game | GameV1): Game {
  if (game.version !== 1) return game;
  const { id, level, daily, ms, aids, status, createdAt, updatedAt } = game;
  const start = { id, puzzle: lineOf(digitsOf(game.puzzle)), level, ...(daily && { daily }) };
  const log = replay(game);
  return { version: CLASSIC_VERSION, ...start, log, ms, aids, status, createdAt, updatedAt };
}
