export const TICKS_PER_SECOND = 60;
/** A game ends after four hours of play. */
export const MAX_TICKS = 864_000;
/** At 17 bytes of JSON for the longest input, a full list stays below 1 MB. */
export const MAX_INPUTS = 55_000;

/** Position units to a tile. One unit a tick is 0.01 tiles a second. */
export const TILE = 6000;
/** Divides `TILE`, so Pacman stops on the centre of every tile that he crosses. */
export const PACMAN_SPEED = 750;
/**
 * Two that swap tiles in a tick end it no further apart than the sum of their speeds. This reach
 * exceeds that sum on every level, so nobody ever slips through.
 */
export const TOUCH_DISTANCE = 3600;
export const TOP_GHOST_SPEED = 1500;
export const GENTLE_GHOST_SPEED = 270;

/** How long a turn that is pressed early waits for its opening: three tiles' travel. */
export const EARLY_TURN_TICKS = 24;
/** How far past an opening a turn that is pressed late still counts: two ticks' travel. */
export const LATE_TURN_DISTANCE = 1500;

export const BIRTH_TICKS = 300;
export const FLASH_TICKS = 120;
export const FRUIT_TICKS = 540;
/** The length of each phase that ends by itself. */
export const PHASE_TICKS = { ready: 120, dying: 90, clear: 120 } as const;

export const MAX_LIVES = 3;
export const DOT_POINTS = 10;
export const PELLET_POINTS = 50;
export const GHOST_POINTS = 200;
export const EXTRA_LIFE_SCORE = 10_000;
export const FRUIT_POINTS = [100, 300, 500, 700, 1000, 2000, 3000, 5000] as const;
