// A group's levels and subgroups, for its leader.
import { api } from "../offline/api.ts";
import { useLoaded } from "../shell/tasks.ts";

export const useLevels = (id: () => number) =>
  useLoaded(() => api("GET /api/groups/:id/levels", { params: { id: id() } }));
