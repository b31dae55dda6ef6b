// Keeps the app to the pages that the arcade's settings leave open.
import { watch } from "vue";
import type { RouteLocationNormalized as Place, Router } from "vue-router";
import { GAMES, type Game } from "../contract/arcade.ts";
import { BOARD, BOARDS } from "../contract/boards.ts";
import { arcade, offers, shutOut } from "./offline/arcade.ts";
import { pupil, wasPupil } from "./offline/identity.ts";
import { syncBriefly } from "./offline/sync.ts";

const PAGES_OF: Record<Game, RegExp> = {
  sudoku: /^\/(menu|sudoku|play\/.|leaderboards\/sudoku)/,
  pacman: /^\/(pacman|play\/?$|replays|rank|profile|leaderboards\/pacman)/,
};

function detourFrom({ path, fullPath, query, meta }: Place) {
  if (shutOut.value && !meta.door) {
    return wasPupil.value ? "/join" : { path: "/user/login", query: { next: fullPath } };
  }
  if (pupil.value && path === "/profile") return "/";
  if (GAMES.every((game) => offers(game) || !PAGES_OF[game].test(path))) return undefined;
  const board = BOARDS.find((name) => offers(BOARD[name].game));
  return path.startsWith("/leaderboards") ? { path: `/leaderboards/${board}`, query } : "/";
}

export function guardArcade(router: Router): void {
  router.beforeEach(async (to) => {
    // The cookie, or the server, may know more than this browser remembers.
    if (detourFrom(to)) await syncBriefly();
    return detourFrom(to);
  });
  watch([shutOut, arcade], async () => {
    await router.isReady();
    const detour = detourFrom(router.currentRoute.value);
    if (detour) await router.replace(detour);
  });
}
