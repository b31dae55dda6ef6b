// Limits guesses at a code without shutting out the school that shares the guesser's address.
// Past the limit, a right code is still taken, but tries go one at a time and each wrong one holds
// up the line. So the pace of guessing is bounded, and a right code only waits a moment.
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { type Counted, limitGuesses, networkOf } from "./rates.ts";

/** One line for each length of code, shared by all addresses. A shorter code needs a slower line. */
const LINES = {
  long: { turns: new Turns(1), wrongMs: 20 },
  short: { turns: new Turns(1), wrongMs: 200 },
};

/** A guess counts as wrong while it is checked, so a school that arrives at once waits here. */
const checking = new Turns(8);

interface Guess<T> {
  counted: Counted;
  /** What the code leads to, if it is right. */
  found: T | undefined;
  refusal: () => ApiError;
  length: keyof typeof LINES;
  /** Whether it is one of the few things that may be reached past the limit. */
  urgent: boolean;
}

export async function takeGuess<T>(
  services: Services,
  request: FastifyRequest,
  { counted, found, refusal, length, urgent }: Guess<T>,
): Promise<T> {
  const network = networkOf(request.ip);
  const check = () => (found ? Promise.resolve(found) : Promise.reject(refusal()));
  try {
    return await checking.take(network, () => limitGuesses(services, counted, check));
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "rate-limited") throw error;
    const { turns, wrongMs } = LINES[length];
    return turns.take(network, async () => {
      // Whoever has hung up learns nothing, and must not be able to fill the line for free.
      if (request.socket.destroyed) throw error;
      if (found && urgent) return found;
      await sleep(wrongMs);
      throw error;
    });
  }
}
