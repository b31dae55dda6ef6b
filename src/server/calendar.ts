import { addDays } from "../contract/days.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** No arcade is older, so an earlier day comes from a clock that was never set. */
export const EARLIEST_DAY = "2026-01-01";

const formats = new Map<string, Intl.DateTimeFormat>();

/** Kept, because making a format costs far more than using it. */
function formatFor(timeZone: string): Intl.DateTimeFormat {
  const name = timeZone.toLowerCase();
  let format = formats.get(name);
  if (!format) {
    const two = "2-digit";
    const date = { year: "numeric", month: two, day: two } as const;
    const time = { hourCycle: "h23", hour: two, minute: two, second: two } as const;
    format = new Intl.DateTimeFormat("en-US", { timeZone, ...date, ...time });
    formats.set(name, format);
  }
  return format;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    formatFor(timeZone);
    return true;
  } catch {
    return false;
  }
}

export function hostTimeZone(): string {
  // A host that is set up badly has none, or one that cannot be used.
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

/** The wall clock in a zone, like `2026-12-31 23:59:59`. Such texts sort by time. */
export function wallClock(at: number, timeZone: string): string {
  const [month, day, year, hour, minute, second] = formatFor(timeZone).format(at).match(/\d+/g)!;
  return `${year}-${month}-${day} ${hour}:${minute}:${second}`;
}

/** The server's days, which are 23 or 25 hours long when its clocks change. */
export class Calendar {
  readonly timeZone: string;
  readonly #now: () => number;

  constructor(timeZone: string, now: () => number) {
    this.timeZone = timeZone;
    this.#now = now;
  }

  dayOf(at: number): string {
    return wallClock(at, this.timeZone).slice(0, 10);
  }

  today(): string {
    return this.dayOf(this.#now());
  }

  /** The first instant at or after that hour on the wall clock, even where the hour is skipped. */
  startOf(day: string, hour = 0): number {
    const inUtc = Date.parse(day) + hour * HOUR;
    const target = new Date(inUtc).toISOString().slice(0, 13).replace("T", " ");
    let [before, after] = [(inUtc - DAY) / MINUTE, (inUtc + DAY) / MINUTE];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (wallClock(middle * MINUTE, this.timeZone) >= target) after = middle;
      else before = middle;
    }
    return after * MINUTE;
  }

  /** A day's attempts may be finished until the next day ends. */
  attemptsCloseAt(day: string): number {
    return this.startOf(addDays(day, 2));
  }

  attemptsAreOpen(day: string): boolean {
    return day >= addDays(this.today(), -1);
  }
}
