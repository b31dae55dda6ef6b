// With no server, badges are read from what this browser keeps.
import { trialMs } from "ninedots-pacman";
import { mergeLearning, UNLEARNED } from "ninedots-sudoku/game";
import type { Badge } from "../../contract/badge-list.ts";
import { badgesFor, type PlayerRecord } from "../../contract/badge-rules.ts";
import type { BadgeProgress } from "../../contract/badges.ts";
import { BOARD, BOARDS } from "../../contract/boards.ts";
import { streakOf } from "../../contract/days.ts";
import { dayOfId } from "../daily/day-id.ts";
import { localDay } from "../daily/day-puzzle.ts";
import { mazeOfTrack, packTiles } from "../mazes/link.ts";
import { mine } from "../offline/identity.ts";
import { clearingOf, myDrafts } from "../pacman/drafts.ts";
import { badgeNotes } from "../storage/local-records.ts";
import type { GameRecord, LessonRecord, ResultRecord, RunRecord } from "../storage/records.ts";

/** Only a server hears of someone else's game. */
const NEEDS_SERVER: Badge = "architect";

function bestTimesIn(results: ResultRecord[]): PlayerRecord["solved"] {
  return BOARDS.filter((board) => BOARD[board].level).flatMap((board) => {
    const ranked = results.filter((result) => result.board === board && !result.reason);
    const ms = ranked.reduce((best, { ms }) => Math.min(best, ms!), Infinity);
    return ranked.length > 0 ? { ...BOARD[board], ms } : [];
  });
}

function learningIn(lessons: LessonRecord[], games: GameRecord[]): PlayerRecord["lessons"] {
  const all = Object.fromEntries(lessons.map(({ id, learning }) => [id, learning]));
  for (const { origin, status } of games.map(({ game }) => game)) {
    if (origin?.type !== "lesson" || status !== "solved") continue;
    all[origin.id] = mergeLearning(all[origin.id] ?? UNLEARNED, { puzzle: 1 });
  }
  return all;
}

/** A maze from a link goes by its tiles, so that its maker is no visitor after renaming it. */
function clearsIn(runs: RunRecord[]): PlayerRecord["trials"] {
  const bests = new Map<string, number>();
  for (const { mode, ended, ticks } of runs) {
    if (!ended || mode.type !== "trial") continue;
    const maze = mazeOfTrack(mode.track);
    const track = maze ? packTiles(maze.rows) : mode.track;
    bests.set(track, Math.min(trialMs(ticks), bests.get(track) ?? Infinity));
  }
  return [...bests].map(([track, ms]) => ({ track, ms }));
}

async function localRecord(): Promise<PlayerRecord> {
  const [results, lessons, games, runs] = await Promise.all([
    mine("results"),
    mine("lessons"),
    mine("games"),
    mine("runs"),
  ]);
  const wins = results.filter(({ puzzle, reason }) => puzzle && reason !== "gave-up");
  const days = wins.flatMap(({ id, at }) => (dayOfId(id) === localDay(at) ? localDay(at) : []));
  const trials = clearsIn(runs);
  return {
    wins: new Set(wins.map(({ puzzle }) => puzzle)).size,
    solved: bestTimesIn(results),
    lessons: learningIn(lessons, games),
    streak: streakOf(new Set(days), localDay(Date.now())).longest,
    furthestLevel: results.reduce((most, { level = 0 }) => Math.max(most, level), 0),
    feats: badgeNotes.feats,
    trials,
    mazes: myDrafts.value.map((draft) => {
      const code = packTiles(draft.rows);
      const isCleared = Boolean(clearingOf(draft)) || trials.some(({ track }) => track === code);
      // A draft gets its name when it is shared.
      return { code, cleared: isCleared && draft.name !== "" };
    }),
    wasVisited: false,
  };
}

/** One that has been announced stays, though the game or the maze that earned it is deleted. */
export async function localBadges(): Promise<BadgeProgress[]> {
  return badgesFor(await localRecord())
    .filter(({ id }) => id !== NEEDS_SERVER)
    .map((badge) => (badgeNotes.told.includes(badge.id) ? { ...badge, have: badge.need } : badge));
}

/** Those earned since the last call. Each comes once. */
export async function localNews(): Promise<Badge[]> {
  const untold = (await localBadges())
    .filter(({ id, have, need }) => have === need && !badgeNotes.told.includes(id))
    .map(({ id }) => id);
  badgeNotes.told = [...badgeNotes.told, ...untold];
  return untold;
}
