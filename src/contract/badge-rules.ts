// Badges are not stored. Each is read from what the player has done, so past play counts too.
import { type Feat, medalFor, numberOfTrack } from "ninedots-pacman";
import { type Learning, LESSONS, partsDone, returnOf, UNLEARNED } from "ninedots-sudoku/game";
import { ALL_BADGES, type Badge } from "./badge-list.ts";
import type { BadgeProgress } from "./badges.ts";
import type { BOARD, BoardName } from "./boards.ts";
import { MAZES, SUDOKU_LEVELS } from "./constants.ts";

/** What a player has done, as far as badges ask. */
export interface PlayerRecord {
  /** Sudokus solved, with help or without. */
  wins: number;
  /** The best time on each Sudoku level's board. */
  solved: ((typeof BOARD)[BoardName] & { ms: number })[];
  lessons: Record<string, Learning>;
  /** The most dailies in a row. */
  streak: number;
  furthestLevel: number;
  feats: string[];
  trials: { track: string; ms: number }[];
  /** Their own. */
  mazes: { code: string; cleared: boolean }[];
  wasVisited: boolean;
}

const MINUTE = 60_000;

type Rule = [need: number, have: (record: PlayerRecord) => number | boolean];

const classic = ({ solved }: PlayerRecord) => solved.filter(({ kind }) => kind === "classic");

const medals = ({ trials }: PlayerRecord) =>
  trials.flatMap(({ track, ms }) => {
    const number = numberOfTrack(track);
    return number ? (medalFor(number, ms) ?? []) : [];
  });

const hasLearned = ({ lessons }: PlayerRecord, id: string) =>
  partsDone(lessons[id] ?? UNLEARNED).every(Boolean);
const chapterDone = (record: PlayerRecord, chapter: string) =>
  LESSONS.every((lesson) => lesson.chapter !== chapter || hasLearned(record, lesson.id));

const feat = (name: Feat): Rule => [1, ({ feats }) => feats.includes(name)];

const RULES: Record<Badge, Rule> = {
  first: [1, ({ wins }) => wins],
  keen: [10, ({ wins }) => wins],
  solver: [1, ({ solved }) => solved.length],
  maniac: [1, (record) => classic(record).some(({ level }) => level === "maniac")],
  ladder: [SUDOKU_LEVELS.length, (record) => classic(record).length],
  swift: [
    1,
    (record) => classic(record).some(({ level, ms }) => level === "medium" && ms < 8 * MINUTE),
  ],
  explorer: [4, ({ solved }) => new Set(solved.map(({ kind }) => kind)).size],
  student: [1, (record) => LESSONS.some(({ id }) => hasLearned(record, id))],
  graduate: [1, (record) => LESSONS.some(({ chapter }) => chapterDone(record, chapter))],
  memory: [
    1,
    ({ lessons }) => Object.values(lessons).some((one) => one.missedAt > 0 && !returnOf(one)),
  ],
  regular: [7, ({ streak }) => streak],

  feast: feat("feast"),
  harvest: feat("harvest"),
  gentle: feat("gentle"),
  flawless: feat("flawless"),
  comeback: feat("comeback"),
  tour: [MAZES, ({ furthestLevel }) => Math.max(0, furthestLevel - 1)],
  medallist: [1, (record) => medals(record).length],
  collector: [MAZES, (record) => medals(record).length],
  gold: [1, (record) => medals(record).includes("gold")],
  maker: [1, ({ mazes }) => mazes.some(({ cleared }) => cleared)],
  architect: [1, ({ wasVisited }) => wasVisited],
  visitor: [
    1,
    ({ trials, mazes }) =>
      trials.some(
        ({ track }) => !numberOfTrack(track) && mazes.every(({ code }) => code !== track),
      ),
  ],
};

export const badgesFor = (record: PlayerRecord): BadgeProgress[] =>
  ALL_BADGES.map((id) => {
    const [need, have] = RULES[id];
    return { id, have: Math.min(need, Number(have(record))), need };
  });
