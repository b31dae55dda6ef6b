import { api } from "../offline/api.ts";
import { player } from "../offline/identity.ts";
import { useLoaded } from "../shell/tasks.ts";

/** My shared mazes, and those of the pupils in my classes. */
export const useSharedMazes = () => useLoaded(async () => player.value && api("GET /api/mazes"));
