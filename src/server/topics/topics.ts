import type { Topic } from "../../contract/topics.ts";
import type { Settings } from "../settings.ts";
import { Bus } from "./bus.ts";
import { Streams } from "./streams.ts";

/** Whether someone may learn that the topic of this name has changed. A visitor has no id. */
export type Rule = (name: string, viewerId: number | undefined) => boolean | Promise<boolean>;

/** What a feature needs to keep open pages up to date. */
export class Topics {
  readonly bus = new Bus();
  readonly streams = new Streams();
  readonly #rules = new Map<string, Rule>();

  static async open({ databaseUrl }: Settings): Promise<Topics> {
    const topics = new Topics();
    if (databaseUrl) {
      const link = new (await import("./postgres-link.ts")).PostgresLink(databaseUrl, topics.bus);
      topics.bus.link = link;
      await link.start();
    }
    return topics;
  }

  /** Lets pages watch the topics of one kind. A kind with no rule is closed to all. */
  allow(kind: string, rule: Rule): void {
    this.#rules.set(kind, rule);
  }

  async isOpenTo(topic: Topic, viewerId: number | undefined): Promise<boolean> {
    const [kind, name] = topic.split(":") as [string, string];
    return (await this.#rules.get(kind)?.(name, viewerId)) ?? false;
  }
}
