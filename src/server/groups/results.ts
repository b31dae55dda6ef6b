// Who may see whose results.
import { sharesResults } from "../arcade/class-games.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Circle } from "../leaderboards/circles.ts";
import { type Membership, membershipOf, noSuchGroup, requireMember } from "./groups.ts";
import { membersOf } from "./members.ts";

export const seesOthers = (group: Membership) => group.role === "leader" || sharesResults(group);

export function requireRankings(group: Membership): Membership {
  if (group.role === "leader" || group.rankings) return group;
  throw new ApiError("rankings-off", "This group's leaders have switched rankings off.");
}

/** Those among whom a board is ranked, when it is narrowed to a group. */
export async function circleOf(db: Reader, groupId: number, viewerId?: number): Promise<Circle> {
  if (viewerId === undefined) throw noSuchGroup();
  const group = requireRankings(await requireMember(db, groupId, viewerId));
  return { members: await membersOf(db, groupId), ownOnly: !seesOthers(group) };
}

export async function seesResultsIn(db: Reader, groupId: number, viewerId: number) {
  const group = await membershipOf(db, groupId, viewerId);
  return group !== undefined && seesOthers(group);
}
