// What marks a player's file. It is apart from the schema, which only the worker may load.
export const FORMAT = "ninedots-player";
export const VERSION = 1;
/** Some ten thousand games. */
export const MOST_MEGABYTES = 200;
/** The settings that go with a player, by their names in localStorage. */
export const SETTINGS = ["preferences", "sudoku", "pacman", "worksheet"] as const;
