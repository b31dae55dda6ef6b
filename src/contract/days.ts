// Days as `2026-03-01`, in no time zone.

const DAY = 24 * 3_600_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function streakOf(days: Set<string>, today: string) {
  const lengths = new Map<string, number>();
  for (const day of [...days].sort()) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
