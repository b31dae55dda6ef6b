import { readArcade } from "../arcade/settings.ts";
import type { Router } from "../http/router.ts";
import type { InviteKind } from "../players/invites.ts";
import type { Services } from "../services.ts";
import { invitationKind } from "./invitations.ts";

export const hostInvites = (services: Services): InviteKind[] => [invitationKind(services)];

export function addHostRoutes(route: Router, services: Services): void {
  route("GET /api/arcade", () => readArcade(services));
}
