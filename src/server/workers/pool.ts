import { availableParallelism } from "node:os";
import type { FastifyBaseLogger } from "fastify";
import { Lane } from "./lane.ts";
import type * as tasks from "./tasks.ts";

type Tasks = typeof tasks;
type LaneName = "checks" | "puzzles" | "reports";

/** Making a puzzle can take a thousand times as long as a check, so the two never share a queue. */
const LANE_OF: Record<keyof Tasks, LaneName> = {
  fits: "checks",
  replayWithFeats: "checks",
  uniqueSolution: "checks",
  readLooseJson: "checks",
  ping: "checks",
  generate: "puzzles",
  generatePuzzle: "puzzles",
  generateMazes: "puzzles",
  examine: "puzzles",
  deal: "puzzles",
  strengthsOf: "reports",
  writeCsv: "reports",
  writeXlsx: "reports",
};

/** Asks for work that is no one player's. Player ids are positive. */
const THE_SERVER = 0;

const within = (least: number, most: number, count: number) =>
  Math.min(most, Math.max(least, count));

/** Runs the games' rules on other threads. In each lane, players take turns. */
export class Workers {
  readonly #lanes: Record<LaneName, Lane>;

  constructor(log: FastifyBaseLogger, cores = availableParallelism()) {
    this.#lanes = {
      // At least two, so that one long replay does not hold up every result.
      checks: new Lane(within(2, 4, cores - 1), log),
      puzzles: new Lane(within(1, 3, cores - 2), log),
      // Reviews take only one, which leaves the other to a leader who waits for a file.
      reports: new Lane(2, log),
    };
  }

  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    playerId = THE_SERVER,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const answer = this.#lanes[LANE_OF[name]].run(name, input, playerId);
    return answer as Promise<Awaited<ReturnType<Tasks[Name]>>>;
  }

  /** Throws if a lane has lost a thread and cannot start one that works. */
  async requireHealth(): Promise<void> {
    for (const lane of Object.values(this.#lanes)) {
      if (lane.inDoubt) await lane.run("ping", undefined, THE_SERVER);
    }
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.close()));
  }
}
