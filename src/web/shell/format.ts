import { locale } from "./i18n.ts";

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** `4:07`, or `1:04:07` from an hour on. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const start = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : String(minutes);
  return `${start}:${twoDigits(seconds % 60)}`;
}

export const formatNumber = (value: number): string => value.toLocaleString(locale.value);

export const formatDate = (time: number | string): string =>
  new Date(time).toLocaleDateString(locale.value, { dateStyle: "medium" });

export const formatDateTime = (time: number | string): string =>
  new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });

/** A calendar day such as `2027-01-31`, which must read the same in every time zone. */
export const formatDay = (
  day: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string => new Date(day).toLocaleDateString(locale.value, { ...options, timeZone: "UTC" });
