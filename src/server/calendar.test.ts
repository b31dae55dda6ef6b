import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../contract/days.ts";
import { Calendar, HOUR } from "./calendar.ts";

const calendarOf = (zone) => new Calendar(zone, () => 0);

test.each([
  ["Europe/Riga", "2027-03-28", 23],
  ["Europe/Riga", "2027-10-31", 25],
  ["Australia/Lord_Howe", "2027-10-03", 23.5],
  // Here midnight itself is skipped, and then repeated.
  ["America/Havana", "2025-03-09", 23],
  ["America/Havana", "2025-11-02", 25],
  ["Pacific/Kiritimati", "2027-01-01", 24],
])("in %s, %s has %d hours", (zone, day, hours) => {
  const calendar = calendarOf(zone);
  expect((calendar.startOf(addDays(day, 1)) - calendar.startOf(day)) / HOUR).toBe(hours);
});

test("a day starts at the first instant that belongs to it", () => {
  const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "America/Santiago", "Pacific/Pago_Pago");
  fc.assert(
    fc.property(zones, fc.nat(3000), (zone, offset) => {
      const [calendar, day] = [calendarOf(zone), addDays("2024-01-01", offset)];
      const start = calendar.startOf(day);
      expect([calendar.dayOf(start - 1), calendar.dayOf(start)]).toEqual([addDays(day, -1), day]);
    }),
  );
});
