import { computed } from "vue";
import { api } from "../offline/api.ts";
import { account } from "../offline/identity.ts";
import { useLoaded } from "../shell/tasks.ts";

/** Undefined for a guest, and while the server is away. */
export const useMyGroups = () =>
  useLoaded(async () => (account.value ? (await api("GET /api/groups")).groups : undefined)).data;

/** Those that the player leads, and that are not archived. */
export function useLedGroups() {
  const all = useMyGroups();
  return computed(() => all.value?.filter(({ role, archived }) => role === "leader" && !archived));
}
