import { ref } from "vue";
import { api } from "../offline/api.ts";
import { player } from "../offline/identity.ts";
import { useLoaded } from "../shell/tasks.ts";

/** My shared mazes, and so many `pages` of those of the pupils in my classes. */
export function useSharedMazes() {
  const pages = ref(1);
  const loaded = useLoaded(async () => {
    const wanted = pages.value;
    if (!player.value) return null;
    let all = await api("GET /api/mazes");
    for (let page = 1; page < wanted && all.next; page++) {
      const more = await api("GET /api/mazes", { query: { cursor: all.next } });
      all = { ...more, ofPupils: [...all.ofPupils, ...more.ofPupils] };
    }
    return all;
  });
  return { ...loaded, pages };
}
