import { watch } from "vue";
import type { Topic } from "../../contract/topics.ts";
import { player } from "../offline/identity.ts";
import { keepStream } from "./stream.ts";

interface Watcher {
  topic: Topic;
  changed: () => void;
  quiet: boolean;
}

const watchers = new Set<Watcher>();
let stop: (() => void) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function tell({ data }: MessageEvent<string>): void {
  const topics = JSON.parse(data) as Topic[];
  for (const watcher of watchers) if (topics.includes(watcher.topic)) watcher.changed();
}

/** Anything may have happened before the stream opened. A topic that it leaves out has been closed. */
function tellOfOpening({ data }: MessageEvent<string>): void {
  const open = JSON.parse(data) as Topic[];
  for (const { topic, quiet, changed } of watchers) if (!quiet || !open.includes(topic)) changed();
}

/** All of a tab's topics share one stream, which is opened anew when they change. */
function reopenSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    stop?.();
    const topics = [...new Set([...watchers].map(({ topic }) => topic))];
    const address = () => `/api/topics?watch=${topics.join()}`;
    const events = { watching: tellOfOpening, changed: tell };
    stop = topics.length > 0 ? keepStream({ address, events }) : undefined;
  }, 50);
}

/**
 * Calls `refresh` whenever the topic may have changed, and at most once in `restMs`, for as long as
 * the calling component lives. That includes each time that the stream opens, unless `quiet`.
 */
export function useTopic(
  topic: () => Topic | null | undefined | false,
  refresh: () => void,
  restMs = 1000,
  quiet = false,
): void {
  watch(
    [topic, () => player.value?.id],
    ([name], _before, onCleanup) => {
      if (!name) return;
      let resting: ReturnType<typeof setTimeout> | undefined;
      let due = false;
      function run() {
        resting = due ? setTimeout(run, restMs) : undefined;
        if (due) refresh();
        due = false;
      }
      function changed() {
        due = true;
        if (!resting) run();
      }
      const watcher = { topic: name, changed, quiet };
      watchers.add(watcher);
      reopenSoon();
      onCleanup(() => {
        clearTimeout(resting);
        watchers.delete(watcher);
        reopenSoon();
      });
    },
    { immediate: true },
  );
}
