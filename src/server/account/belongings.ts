import { assignmentBelongings } from "../assignments/belongings.ts";
import { badgeBelongings } from "../badges/news.ts";
import { challengeBelongings } from "../challenges/belongings.ts";
import { courseBelongings } from "../course/belongings.ts";
import { dailyBelongings } from "../daily/belongings.ts";
import { groupBelongings } from "../groups/belongings.ts";
import { leaderboardBelongings } from "../leaderboards/belongings.ts";
import { leagueBelongings } from "../leagues/belongings.ts";
import { mazeBelongings } from "../mazes/belongings.ts";
import { pacmanBelongings } from "../pacman/belongings.ts";
import { type Belongings, playerBelongings } from "../players/belongings.ts";
import { pushBelongings } from "../push/belongings.ts";
import { roomBelongings } from "../rooms/belongings.ts";
import { sessionBelongings } from "../sessions/belongings.ts";
import { sudokuBelongings } from "../sudoku/belongings.ts";
import { teamBelongings } from "../teams/belongings.ts";

/** All that a player owns, in the order in which it is exported, merged and deleted. */
export const BELONGINGS: Belongings = {
  ...playerBelongings,
  ...sessionBelongings,
  ...teamBelongings,
  ...sudokuBelongings,
  ...courseBelongings,
  ...pacmanBelongings,
  ...dailyBelongings,
  ...pushBelongings,
  ...mazeBelongings,
  ...assignmentBelongings,
  ...challengeBelongings,
  // Before the groups, which a deleted player then leaves.
  ...leagueBelongings,
  ...groupBelongings,
  ...roomBelongings,
  ...badgeBelongings,
  // Last, as the others change results and standings.
  ...leaderboardBelongings,
};
