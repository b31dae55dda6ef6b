// Refuses JSON whose shape alone would make it slow to parse, before it is parsed.
import { ApiError } from "../errors.ts";

/** The contract's deepest body has nine levels, and its widest object a field for each blank. */
const MOST = { depth: 32, fields: 200 };

const [QUOTE, ESCAPE, COLON, ...BRACKETS] = [...'"\\:[{]}'].map((sign) => sign.charCodeAt(0));
const [OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = BRACKETS;

export function requireTameShape(json: string): void {
  /** How many fields each open bracket has had. */
  const open: number[] = [];
  for (let at = 0; at < json.length; at++) {
    const sign = json.charCodeAt(at);
    if (sign === QUOTE) {
      while (++at < json.length && json.charCodeAt(at) !== QUOTE) {
        if (json.charCodeAt(at) === ESCAPE) at++;
      }
    } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) open.pop();
    else if ((sign === OPEN_LIST || sign === OPEN_OBJECT) && open.push(0) > MOST.depth) {
      throw new ApiError("invalid-request", "The body is nested too deeply.");
    } else if (sign === COLON && open.length > 0 && ++open[open.length - 1]! > MOST.fields) {
      throw new ApiError("invalid-request", `An object has at most ${MOST.fields} fields.`);
    }
  }
}
