// Each frame's script from Chromium's trace, in CPU time, as the clock would count a busy machine's waits.
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** When it began, how long it lasted and how long its thread ran, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const FRAME = "FireAnimationFrame";
const SCRIPT = [FRAME, "TimerFire", "EventDispatch", "FunctionCall", "RunMicrotasks"];

/** A frame is charged with its own callback, and with all script that has run since the last. */
function millisecondsOf(events: TraceEvent[]): number[] {
  const { pid, tid } = events.find(({ name }) => name === FRAME)!;
  const scripts = events
    .filter((one) => one.pid === pid && one.tid === tid && one.dur && SCRIPT.includes(one.name))
    .sort((a, b) => a.ts - b.ts || b.dur! - a.dur!);
  const frames: number[] = [];
  let [spent, busyUntil] = [0, 0];
  for (const { name, ts, dur, tdur = dur } of scripts) {
    const isNested = ts < busyUntil;
    if (isNested) continue;
    [spent, busyUntil] = [spent + tdur!, ts + dur!];
    if (name !== FRAME) continue;
    frames.push(spent / 1000);
    spent = 0;
  }
  return frames;
}

/** Milliseconds of script for each frame that a page draws during some work. */
export async function timeFrames(browser: Browser, page: Page, work: () => Promise<void>) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await work();
  const trace = String(await browser.stopTracing());
  return millisecondsOf((JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents);
}
