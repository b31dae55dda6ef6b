// The puzzle of the day's game has the date in its id. So two tabs or devices share one game, and
// its result says which day is done, with nothing more to store.
const START = "00000000-0000-4000-8000-0000";

export const idOfDay = (day: string): string => START + day.replaceAll("-", "");

/** Undefined for any other game. */
export const dayOfId = (id: string): string | undefined =>
  id.startsWith(START) ? id.slice(-8).replace(/(....)(..)/, "$1-$2-") : undefined;
