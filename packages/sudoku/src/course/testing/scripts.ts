import { versionFor, withMoves } from "../../game/game.ts";
import { play } from "../../game/play.ts";
import { START } from "../../game/testing/players.ts";
import { digitsOf } from "../../geometry/digits.ts";
import { solutionOf } from "../exercises.ts";
import { Tutor } from "../tutor.ts";

/** A game that is played as told, at five seconds a move unless it waits. */
export function script(puzzle) {
  const tutor = new Tutor(puzzle);
  const steps = Array.from(tutor.walk(tutor.start()), (finding) => tutor.stepOf(finding));
  const right = digitsOf(solutionOf(puzzle));
  const cellOf = ({ row, col }) => row * Math.sqrt(right.length) + col;
  let made = 0;
  const author = { name: "device", now: () => made, newId: () => `m${++made}` };
  const self = {
    game: { ...START, version: versionFor(puzzle), puzzle },
    right,
    steps,
    cellOf,
    wait(seconds) {
      self.game = { ...self.game, ms: self.game.ms + seconds * 1000 };
      return self;
    },
    move(move) {
      self.game = play(self.wait(5).game, move, author);
      return self;
    },
    write: (cell, digit = right[cell]) => self.move({ type: "digit", cells: [cell], digit }),
    /** Writes the digits of the easiest path, and stops before a step of this technique. */
    playUntil(technique) {
      while (steps.length > 0 && steps[0].technique !== technique) {
        for (const placed of steps.shift().placements) self.write(cellOf(placed));
      }
      return self;
    },
    inherit(cells) {
      const moves = cells.map((cell) => ({ type: "digit", cells: [cell], digit: right[cell] }));
      self.game = withMoves(self.game, moves, { ...author, name: "link" });
      return self;
    },
  };
  return self;
}
