import type { FastifyBaseLogger } from "fastify";
import { SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { type Answer, type Question, Thread } from "./thread.ts";
import { Turns } from "./turns.ts";

const MOST_WAITING = 1000;
const IDLE_LIFE = 30 * SECOND;
/** Tasks change nothing, so one whose thread was lost can be given to another. */
const TRIES = 2;

/** Threads for one kind of work. They start when needed, end when idle, and are replaced if lost. */
export class Lane {
  readonly #turns: Turns;
  readonly #log: FastifyBaseLogger;
  readonly #threads = new Set<Thread>();
  /** Each with the timer that will end it. */
  readonly #idle = new Map<Thread, NodeJS.Timeout>();
  #closed = false;
  /** Whether a thread was lost, and none has answered since. */
  inDoubt = false;

  constructor(size: number, log: FastifyBaseLogger) {
    this.#turns = new Turns(size);
    this.#log = log;
  }

  async run(question: Question, asker: number): Promise<unknown> {
    // Whoever filled the queue is refused, and a player with nothing in it still gets a turn.
    if (this.#turns.waiting >= MOST_WAITING && this.#turns.isWaiting(asker)) {
      throw new ApiError("rate-limited", "The server is busy with your other games.", 5 * SECOND);
    }
    const answer = await this.#turns.take(asker, () => this.#ask(question));
    if ("error" in answer) throw answer.error;
    return answer.value;
  }

  async #ask(question: Question): Promise<Answer> {
    for (let tries = 0; tries < TRIES && !this.#closed; tries++) {
      const thread = (tries === 0 && this.#wake()) || this.#start();
      const answer = await thread?.ask(question).catch(() => undefined);
      if (!thread || !answer) continue;
      this.inDoubt = false;
      this.#rest(thread);
      return answer;
    }
    const message = "The server's worker threads are failing; its log says why. Try again.";
    throw new ApiError("workers-unavailable", message, 5 * SECOND);
  }

  #start(): Thread | undefined {
    const note = (err: unknown) => {
      this.inDoubt = true;
      this.#log.error({ err }, "A worker thread was lost");
    };
    try {
      const thread = new Thread((cause) => {
        note(cause);
        this.#forget(thread);
      });
      this.#threads.add(thread);
      return thread;
    } catch (error) {
      note(error);
      return undefined;
    }
  }

  /** The one that worked last, so that the others can end. */
  #wake(): Thread | undefined {
    const [thread, timer] = [...this.#idle].at(-1) ?? [];
    clearTimeout(timer);
    if (thread) this.#idle.delete(thread);
    return thread;
  }

  #rest(thread: Thread): void {
    if (!this.#threads.has(thread)) return;
    const timer = setTimeout(() => void this.#end(thread), IDLE_LIFE);
    this.#idle.set(thread, timer);
  }

  #forget(thread: Thread): void {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    this.#threads.delete(thread);
  }

  #end(thread: Thread): Promise<void> {
    this.#forget(thread);
    return thread.stop();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#threads].map((thread) => this.#end(thread)));
  }
}
