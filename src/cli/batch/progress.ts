const QUIET_MS = 500;
const REDRAW_MS = 100;

let nextStatus = performance.now() + QUIET_MS;
let statusShown = false;

/** Says on a terminal what holds the count up. The count's next drawing takes its place. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || performance.now() < nextStatus) return;
  nextStatus = performance.now() + REDRAW_MS;
  process.stderr.write(`\r\x1b[K${text}`);
  statusShown = true;
}

/** A count on a terminal's standard error, once the work has taken a while. */
export class Progress {
  private readonly total: number | undefined;
  private readonly start = performance.now();
  private nextDraw = this.start + QUIET_MS;
  private done = 0;
  private shown = false;

  constructor(total?: number) {
    this.total = total;
  }

  advance(count: number): void {
    this.done += count;
    const now = performance.now();
    nextStatus = now + 2 * QUIET_MS;
    if (!process.stderr.isTTY || now < this.nextDraw) return;
    this.nextDraw = now + REDRAW_MS;
    const format = (value: number) => Math.round(value).toLocaleString("en");
    const of = this.total === undefined ? "" : ` of ${format(this.total)}`;
    const rate = format((1000 * this.done) / (now - this.start));
    process.stderr.write(`\r\x1b[K${format(this.done)}${of} puzzles, ${rate} a second`);
    this.shown = true;
  }

  clear(): void {
    if (this.shown || statusShown) process.stderr.write("\r\x1b[K");
    this.shown = statusShown = false;
  }
}
