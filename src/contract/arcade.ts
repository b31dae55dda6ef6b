// What a host decides for the whole arcade. Plain values, which the web app loads at its start.

export const GAMES = ["sudoku", "pacman"] as const;
export type Game = (typeof GAMES)[number];

/** What a pupil gets of the arcade's games. A class's choice that would leave none is passed over. */
export function gamesInBoth(arcade: Game[], ofClass: Game[]): Game[] {
  const both = arcade.filter((game) => ofClass.includes(game));
  return both.length > 0 ? both : arcade;
}

export const ACCESS_MODES = ["open", "private"] as const;
export const GROUP_CREATORS = ["accounts", "hosts"] as const;

/** The texts that a host may publish. Each has a page of its name. */
export const NOTICES = ["privacy", "imprint"] as const;
export type Notice = (typeof NOTICES)[number];
export const NOTICE_LENGTH = 50_000;

export interface Arcade {
  /** Null for the product's own. */
  name: string | null;
  access: (typeof ACCESS_MODES)[number];
  groupCreators: (typeof GROUP_CREATORS)[number];
  games: Game[];
  /** Whether buttons to outside sites are shown. */
  outsideLinks: boolean;
  /** Those that have a text. */
  notices?: Notice[];
  /** What to call the provider of single sign-on, if there is one. */
  provider?: string;
}

export const DEFAULT_ARCADE: Arcade = {
  name: null,
  access: "open",
  groupCreators: "accounts",
  games: [...GAMES],
  outsideLinks: true,
};

/** What can be done to someone else's account. Each has a text, `host.deeds.<action>`. */
export const DEEDS = [
  "rename",
  "reset-password",
  "suspend",
  "reinstate",
  "delete",
  "remove-result",
  "remove-maze",
  "appoint-host",
  "dismiss-host",
  "create-pupil",
  "reset-pupil",
  "move-pupil",
  "export",
  "remove-member",
  "appoint-leader",
  "dismiss-leader",
] as const;
export type DeedAction = (typeof DEEDS)[number];

/** An operator acts from the command line, with no account. */
export const DEED_ROLES = ["host", "leader", "operator"] as const;
export type DeedRole = (typeof DEED_ROLES)[number];

/** The most that an invitation can have, and how many can be open at once. */
export const INVITATIONS = { noteLength: 80, places: 1000, days: 90, open: 200 } as const;
