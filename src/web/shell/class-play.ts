import { computed } from "vue";
import { pupil } from "../offline/identity.ts";

/** How the leader wants their class to play. Null for anyone but a pupil. */
export const classPlay = computed(() => pupil.value?.play ?? null);
