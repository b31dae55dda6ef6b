// Refuses JSON whose shape alone would make it slow to parse, before it is parsed. V8 makes a class
// for each new sequence of field names, so a megabyte of them costs many times what plain data does.
import { randomInt } from "node:crypto";
import { ApiError } from "../errors.ts";

/** The contract's deepest body has nine levels, and its most varied about a hundred sequences. */
const MOST = { depth: 32, shapes: 1000 };

const [QUOTE, ESCAPE, COLON, ...BRACKETS] = [...'"\\:[{]}'].map((sign) => sign.charCodeAt(0));
const [OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = BRACKETS;

/** Secret, so that no one can choose names whose hashes collide. */
const MULTIPLIER = 2 * randomInt(2 ** 29, 2 ** 30) + 1;

function hashOf(json: string, from: number, to: number, hash: number): number {
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ json.charCodeAt(at), MULTIPLIER);
  }
  return hash;
}

export function requireTameShape(json: string): void {
  /** For each open bracket, a hash of its field names so far. */
  const open: number[] = [];
  const shapes = new Set<number>();
  let [textFrom, textTo] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const sign = json.charCodeAt(at);
    if (sign === QUOTE) {
      textFrom = at;
      while (++at < json.length && json.charCodeAt(at) !== QUOTE) {
        if (json.charCodeAt(at) === ESCAPE) at++;
      }
      textTo = at;
    } else if (sign === COLON) {
      const shape = hashOf(json, textFrom, textTo, open.pop() ?? 0);
      textFrom = textTo;
      open.push(shape);
      if (shapes.add(shape).size > MOST.shapes) {
        throw new ApiError(
          "invalid-request",
          `A body has at most ${MOST.shapes} different fields.`,
        );
      }
    } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) open.pop();
    else if ((sign === OPEN_LIST || sign === OPEN_OBJECT) && open.push(0) > MOST.depth) {
      throw new ApiError("invalid-request", "The body is nested too deeply.");
    }
  }
}
