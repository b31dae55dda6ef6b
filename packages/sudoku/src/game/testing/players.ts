import fc from "fast-check";
import { CLASSIC_VERSION } from "../game.ts";
import { moveFor } from "../gestures.ts";
import { redoFor, undoFor } from "../log.ts";
import { play, positionOf } from "../play.ts";

/** Its first row is 8 5 _ _ _ 2 4 _ _, and is solved by 8 5 9 6 1 2 4 3 7. */
export const PUZZLE =
  "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";

export const START = {
  version: CLASSIC_VERSION,
  id: "3b241101-e2bb-4255-8caf-4136c566a962",
  puzzle: PUZZLE,
  level: null,
  log: [],
  ms: 0,
  aids: [],
  status: "playing",
  createdAt: 0,
  updatedAt: 0,
};

export const put = (type, digit, ...cells) => ({ type, digit, cells });
export const erase = (...cells) => ({ type: "erase", cells });
export const AUTO = { type: "candidates" };

/** Someone whose clock shows `time`, and who plays gestures, "undo" and "redo". */
export function player(name, time = 1000) {
  let made = 0;
  const author = { name, time, now: () => author.time, newId: () => `${name}${++made}` };
  function playOne(game, gesture) {
    const history = !gesture.type && { undo: undoFor, redo: redoFor }[gesture];
    const move = history ? history(game.log, name) : moveFor(positionOf(game), gesture);
    return move ? play(game, move, author) : game;
  }
  return Object.assign(author, { play: (game, ...gestures) => gestures.reduce(playOne, game) });
}

/** Within two rows, so that moves often meet. */
const anyCell = fc.nat(17);
export const anyCells = fc.uniqueArray(anyCell, { minLength: 1, maxLength: 3 });
const anyDigit = fc.constantFrom(1, 3, 6, 9);
export const anyDigitGesture = fc.record({
  type: fc.constant("digit"),
  cells: anyCells,
  digit: anyDigit,
});
export const anyGesture = fc.oneof(
  anyDigitGesture,
  anyDigitGesture,
  fc.record({ type: fc.constantFrom("corner", "centre"), cells: anyCells, digit: anyDigit }),
  fc.record({
    type: fc.constant("colour"),
    cells: anyCells,
    colour: fc.integer({ min: 1, max: 2 }),
  }),
  anyCells.map((cells) => erase(...cells)),
  fc.tuple(anyCell, anyDigit).map((pair) => ({ type: "step", place: [], strike: [pair] })),
  fc.constantFrom(AUTO, AUTO, AUTO, { type: "restart" }),
);
const anySpot = fc.tuple(fc.nat(3), anyDigit);
const anyColour = fc.integer({ min: 1, max: 2 });
export const anyMarking = fc
  .oneof(
    fc.record({ kind: fc.constant("tint"), cell: fc.nat(3), colour: anyColour }),
    fc.record({ kind: fc.constant("note"), at: anySpot, colour: anyColour }),
    fc.record({ kind: fc.constantFrom("strong", "weak"), from: anySpot, to: anySpot }),
  )
  .map((mark) => ({ type: "mark", marks: [{ ...mark }] }));
export const anyPlay = fc.array(fc.oneof(anyGesture, anyGesture, fc.constantFrom("undo", "redo")), {
  maxLength: 30,
  size: "max",
});

export const visible = ({ digits, centre, corner, colours, automatic }) => ({
  automatic,
  colours,
  cells: digits.map((digit, cell) => digit || [centre[cell], corner[cell]]),
});
