// The places where a game's result can go. Each says what the game is called, what it allows, and
// what is sent when it ends. Only a feature that looks for its own games asks where one came from.
import { type Game, hintsIn, type LessonId, type Origin } from "ninedots-sudoku/game";
import type { BoardName } from "../../contract/boards.ts";
import { MAZES, type UnrankedReason } from "../../contract/constants.ts";
import { dayOfId } from "../daily/day-id.ts";
import { letter, type Letter } from "./outbox.ts";
import type { RunMode, RunRecord } from "../storage/records.ts";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import { uuid } from "../shell/uuid.ts";

export interface Place {
  /** Without one, a Sudoku is named after its level. */
  title?: string;
  /** Where the game leads back to. Two games for one page are tries at the same thing. */
  page: string;
  /** The leaderboard that ranks it. */
  board?: BoardName | "of its level";
  unranked?: UnrankedReason;
  /** The day whose daily it is. */
  day?: string;
  /** There is no second go, so help and quitting are asked about. */
  oneTry?: true;
  noAids?: boolean;
  /** A leader follows it. It cannot be given up, and a run ends with its maze. */
  watched?: true;
  /** Someone handed it out. Below its end comes this view, or else a link to `page`. */
  handedOut?: { view?: "NextItem" | "LessonOutcome"; props?: object };
  /** What is sent for a Sudoku that has ended. The grid is null if it was given up. */
  sudoku?(game: Game, grid: string | null): Letter | undefined;
  /** What is sent for a run that has ended, and for one that is thrown away. */
  run?(run: RunRecord): Letter | undefined;
  discard?(run: RunRecord): Letter;
}

type Where =
  | Origin
  | RunMode
  | { type: "own" }
  | { type: "daily-sudoku" | "past-day" | "of-the-day"; day: string };

/** Whether a track is a maze that its link holds, which no server knows. See `mazes/link.ts`. */
export const isInLink = (track: string): boolean => track.includes("~");

const recordingOf = ({ inputs, ticks }: RunRecord) => ({ inputs, ticks });

/** The server closes a run that it issued, and gives its reserve lives back. */
const ISSUED: Pick<Place, "run" | "discard"> = {
  run: (run) =>
    letter("POST /api/pacman/runs/:id/finish", { params: { id: run.id }, body: recordingOf(run) }),
  discard: ({ id }) => letter("POST /api/pacman/runs/:id/abandon", { params: { id } }),
};

const PLACES: { [Type in Where["type"]]: (where: Where & { type: Type }) => Place } = {
  own: () => ({
    page: "/menu",
    board: "of its level",
    // The id is not the game's, which another player's copy shares after a handover.
    sudoku({ id: gameId, level, puzzle, ms, aids }, grid) {
      const result = { id: uuid(), gameId, level, puzzle, ms, assisted: aids.length > 0 };
      return grid ? letter("POST /api/sudoku/results", { body: { ...result, grid } }) : undefined;
    },
  }),
  "daily-sudoku": ({ day }) => ({
    title: t("boards.sudoku-daily"),
    page: "/daily",
    board: "sudoku-daily",
    day,
    oneTry: true,
    noAids: true,
    sudoku: (_, grid) =>
      grid
        ? letter("POST /api/daily/sudoku/finish", { body: { day, grid } })
        : letter("POST /api/daily/sudoku/give-up", { body: { day } }),
  }),
  "past-day": ({ day }) => ({
    ...PLACES.own({ type: "own" }),
    title: t("daily.pastTitle", { day: formatDay(day, { month: "short", day: "numeric" }) }),
    page: "/daily",
    unranked: "daily-puzzle",
    day,
  }),
  "of-the-day": ({ day }) => ({
    ...PLACES.own({ type: "own" }),
    title: t("daily.dayTitle", { day: formatDay(day, { month: "short", day: "numeric" }) }),
    page: "/",
  }),
  group: ({ id, title }) => ({
    title,
    page: `/groups/${id}`,
    oneTry: true,
    noAids: true,
    handedOut: {},
    sudoku: ({ daily }, grid) =>
      grid
        ? letter("POST /api/groups/:id/daily/finish", {
            params: { id },
            body: { day: daily!, grid },
          })
        : letter("POST /api/groups/:id/daily/give-up", { params: { id }, body: { day: daily! } }),
  }),
  assignment: ({ id, index, title, hints }) => ({
    title,
    page: `/assignments/${id}`,
    noAids: !hints,
    watched: true,
    handedOut: { view: "NextItem", props: { id, index } },
    sudoku: ({ updatedAt: at }, grid) =>
      grid
        ? letter("POST /api/assignments/:id/finish", { params: { id }, body: { index, grid, at } })
        : undefined,
    run: (run) =>
      letter("POST /api/assignments/:id/run", {
        params: { id },
        body: { ...recordingOf(run), at: Date.now() },
      }),
  }),
  challenge: ({ code }) => ({
    title: t("shell.challenge"),
    page: `/c/${code}`,
    oneTry: true,
    handedOut: {},
    sudoku(game, grid) {
      const body = { grid, ms: game.ms, hints: hintsIn(game) };
      return letter("POST /api/challenges/:code/sudoku", { params: { code }, body });
    },
    run: (run) =>
      letter("POST /api/challenges/:code/run", { params: { code }, body: recordingOf(run) }),
  }),
  lesson: ({ id, title }) => ({
    title,
    page: `/sudoku/learn/${id}/puzzle`,
    unranked: "wrong-level",
    handedOut: { view: "LessonOutcome", props: { id } },
    sudoku: (_, grid) =>
      grid
        ? letter("PATCH /api/course/:lesson", {
            params: { lesson: id as LessonId },
            body: { puzzle: 1 },
          })
        : undefined,
  }),
  issued: () => ({ ...ISSUED, title: t("shell.pacman"), page: "/pacman", board: "pacman" }),
  daily: ({ day }) => ({
    ...ISSUED,
    title: t("boards.pacman-daily"),
    page: "/daily",
    board: "pacman-daily",
    day,
    oneTry: true,
  }),
  offline: ({ playerId }) => ({
    title: t("shell.pacman"),
    page: "/pacman",
    board: "pacman",
    // A browser that has never reached the server has no player to derive a seed from.
    run({ id, setup: { rules }, inputs, ticks }) {
      if (!playerId) return undefined;
      return letter("POST /api/pacman/offline-runs", {
        body: { id, playerId, rules, inputs, ticks },
      });
    },
  }),
  practice: () => ({ title: t("pacman.practice"), page: "/pacman" }),
  gentle: () => ({ title: t("pacman.gentle"), page: "/pacman" }),
  race: () => ({ title: t("mazes.race.title"), page: "/pacman" }),
  trial: ({ track, name }) => ({
    title: name ?? t(`pacman.mazes.${track}`),
    page: `/pacman/${Number(track) <= MAZES ? "trials" : "mazes"}/${encodeURIComponent(track)}`,
    run: (run) =>
      run.cleared && !run.brought && !isInLink(track)
        ? letter("POST /api/trials/:track", { params: { track }, body: recordingOf(run) })
        : undefined,
  }),
  test: ({ draft }) => ({ title: t("mazes.editor.test"), page: `/pacman/editor/${draft}` }),
};

export const placeAt = (where: Where): Place =>
  (PLACES[where.type] as (where: Where) => Place)(where);

export function placeOf({ id, origin, daily, pastDay }: Game): Place {
  if (origin) return placeAt(origin);
  if (daily) return placeAt({ type: "daily-sudoku", day: daily });
  const day = dayOfId(id);
  if (day) return placeAt({ type: "of-the-day", day });
  return placeAt(pastDay ? { type: "past-day", day: pastDay } : { type: "own" });
}
