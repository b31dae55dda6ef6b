/** How many rules have been checked, as a measure of work that is the same on every machine. */
export let checks: i64 = 0;

export function resetChecks(): void {
  checks = 0;
}

/** Work that is slower than a check counts as several. */
export function spend(work: i32): void {
  checks += work;
}
