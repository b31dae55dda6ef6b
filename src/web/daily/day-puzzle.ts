// The puzzle of the day, which needs no account and no server: its seed is the date.
import type { Level } from "ninedots-sudoku/game";

const MINUTE = 60_000;

/** By this device's calendar. */
export const localDay = (now: number): string =>
  new Date(now - new Date(now).getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);

/** It must never change, or two versions of the app would have two puzzles under one id. */
export function requestOfDay(day: string): { level: Level; seed: string } {
  const isWeekend = [0, 6].includes(new Date(day).getUTCDay());
  return { level: isWeekend ? "medium" : "easy", seed: `day ${day}` };
}
