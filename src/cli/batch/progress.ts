const QUIET_MS = 500;
const REDRAW_MS = 100;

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
    if (!process.stderr.isTTY || now < this.nextDraw) return;
    this.nextDraw = now + REDRAW_MS;
    const format = (value: number) => Math.round(value).toLocaleString("en");
    const of = this.total === undefined ? "" : ` of ${format(this.total)}`;
    const rate = format((1000 * this.done) / (now - this.start));
    process.stderr.write(`\r\x1b[K${format(this.done)}${of} puzzles, ${rate} a second`);
    this.shown = true;
  }

  clear(): void {
    if (this.shown) process.stderr.write("\r\x1b[K");
    this.shown = false;
  }
}
