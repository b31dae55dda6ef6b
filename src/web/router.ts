import { watch } from "vue";
import {
  createRouter,
  createWebHistory,
  type NavigationGuard,
  type RouteRecordRaw,
} from "vue-router";
import { BOARDS } from "../contract/boards.ts";
import { account } from "./offline/identity.ts";
import { syncNow } from "./offline/sync.ts";
import DeadEnd from "./shell/DeadEnd.vue";
import { loadTexts } from "./shell/i18n.ts";

declare module "vue-router" {
  interface RouteMeta {
    /** The key of the text for the browser's tab. */
    title?: string;
    /** A game has the whole screen, with no navigation and no offer to update. */
    fullScreen?: boolean;
    /** A private arcade shows this page to someone who is not signed in. */
    door?: boolean;
  }
}

const signInFor = ({ path, fullPath }: { path: string; fullPath: string }) => ({
  path: "/user/login",
  query: path === "/play" ? {} : { next: fullPath },
});

const needsAccount: NavigationGuard = async (to) => {
  // The cookie may know more than this browser remembers.
  if (!account.value) await syncNow();
  if (account.value) return true;
  return signInFor(to);
};

type View = () => Promise<unknown>;

const page = (path: string, title: string, component: View, more: object = {}): RouteRecordRaw => ({
  path,
  component,
  props: true,
  meta: { title },
  ...more,
});
const screen = (path: string, title: string, component: View, more: object = {}) =>
  page(path, title, component, { meta: { title, fullScreen: true }, ...more });
const door = (path: string, title: string, component: View) =>
  page(path, title, component, { meta: { title, door: true } });

/** A page together with the areas of texts that do not come with the app. */
const withTexts =
  (view: View, ...areas: string[]): View =>
  async () =>
    (await Promise.all([view(), loadTexts(...areas)]))[0];
const teacher = (view: View) => withTexts(view, "teacher");
const course = (view: View) => withTexts(view, "teacher", "course");
const review = (view: View) => withTexts(view, "teacher", "course", "review");
const host = (view: View) => withTexts(view, "host", "groups");
const groups = (view: View) => withTexts(view, "groups", "assignments", "leagues");
const assignments = (view: View) => withTexts(view, "assignments", "teacher", "course");
const challenges = (view: View) => withTexts(view, "challenges");

const sudokuGame = () => import("./sudoku/play/GamePage.vue");
const mazes = (view: View) => withTexts(view, "mazes");
const pacman = mazes(() => import("./pacman/PacmanPage.vue"));
const leaderboard = () => import("./leaderboards/LeaderboardPage.vue");
const auth = () => import("./account/AuthPage.vue");
const guarded = { beforeEnter: needsAccount };

const routes: RouteRecordRaw[] = [
  page("/", "", () => import("./home/HomePage.vue")),

  page("/menu", "shell.sudoku", () => import("./sudoku/menu/MenuPage.vue")),
  { path: "/sudoku", redirect: "/menu" },
  screen("/sudoku/game/:id", "shell.sudoku", sudokuGame),
  screen("/play/:number", "shell.sudoku", sudokuGame),
  screen("/sudoku/open", "shell.sudoku", () => import("./sudoku/menu/SharedLinkPage.vue")),
  screen("/sudoku/enter", "sudoku.pages.enter", () => import("./sudoku/menu/EnterPage.vue")),
  screen(
    "/sudoku/scan",
    "sudoku.pages.scan",
    withTexts(() => import("./scan/ScanPage.vue"), "scan"),
  ),
  screen(
    "/sudoku/solver",
    "sudoku.pages.solver",
    teacher(() => import("./sudoku/teacher/SolverPage.vue")),
  ),
  page(
    "/sudoku/learn",
    "sudoku.pages.learn",
    course(() => import("./course/CoursePage.vue")),
  ),
  screen(
    "/sudoku/learn/:id/:part(practice|puzzle)?",
    "sudoku.pages.learn",
    course(() => import("./course/LessonPage.vue")),
  ),
  screen(
    "/sudoku/review/:id",
    "sudoku.pages.review",
    review(() => import("./review/ReviewPage.vue")),
  ),
  page(
    "/sudoku/worksheets",
    "sudoku.pages.worksheets",
    withTexts(() => import("./paper/WorksheetPage.vue"), "paper", "teacher"),
  ),
  page(
    "/sudoku/statistics",
    "sudoku.pages.statistics",
    review(() => import("./sudoku/menu/StatisticsPage.vue")),
  ),

  page("/pacman", "shell.pacman", pacman),
  page("/play", "shell.pacman", pacman, guarded),
  screen(
    "/pacman/run/:id",
    "shell.pacman",
    mazes(() => import("./pacman/play/RunPage.vue")),
  ),
  page(
    "/pacman/:section(trials|mazes)/:track?",
    "shell.pacman",
    mazes(() => import("./mazes/SectionPage.vue")),
  ),
  screen(
    "/pacman/editor/:id?",
    "shell.pacman",
    mazes(() => import("./mazes/editor/EditorPage.vue")),
  ),
  screen(
    "/replays/:id",
    "pacman.replay.title",
    mazes(() => import("./pacman/replay/ReplayPage.vue")),
  ),

  // A reminder's link shows the challenge but does not start it, because starting runs the clock.
  page("/daily/:game(sudoku|pacman)?", "daily.title", () => import("./daily/DailyPage.vue"), {
    props: false,
  }),

  { path: "/leaderboards", redirect: "/leaderboards/sudoku-beginner" },
  page(`/leaderboards/:board(${BOARDS.join("|")})`, "boards.title", leaderboard),
  page("/rank", "boards.title", leaderboard, { props: { board: "pacman", reported: true } }),
  page("/profile", "teams.title", () => import("./leaderboards/ProfilePage.vue"), guarded),

  door("/user/:page(login|register)", "account.account", auth),
  page("/settings", "account.settings", () => import("./account/SettingsPage.vue")),

  door(
    "/join",
    "account.joinTitle",
    groups(() => import("./groups/JoinPage.vue")),
  ),
  page(
    "/groups",
    "account.groups",
    groups(() => import("./groups/GroupsPage.vue")),
    guarded,
  ),
  page(
    "/groups/:id(\\d+)",
    "account.groups",
    groups(() => import("./groups/GroupPage.vue")),
    guarded,
  ),
  page(
    "/groups/:id(\\d+)/cards",
    "account.groups",
    groups(() => import("./groups/CardsPage.vue")),
    guarded,
  ),

  page(
    "/groups/:id(\\d+)/assign",
    "account.groups",
    assignments(() => import("./assignments/AssignPage.vue")),
    guarded,
  ),
  page(
    "/assignments/:id(\\d+)",
    "account.groups",
    assignments(() => import("./assignments/AssignmentPage.vue")),
    guarded,
  ),
  screen(
    "/assignments/:id(\\d+)/lesson",
    "sudoku.pages.learn",
    assignments(() => import("./assignments/LessonPage.vue")),
    guarded,
  ),
  screen(
    "/assignments/:id(\\d+)/members/:playerId(\\d+)",
    "account.groups",
    assignments(() => import("./assignments/WorkPage.vue")),
    guarded,
  ),

  page(
    "/challenges",
    "shell.challenges",
    challenges(() => import("./challenges/ChallengesPage.vue")),
  ),
  page(
    "/c/:code",
    "shell.challenges",
    challenges(() => import("./challenges/ChallengePage.vue")),
  ),

  page(
    "/live",
    "shell.together",
    withTexts(() => import("./rooms/RoomsPage.vue"), "rooms"),
  ),
  screen(
    "/live/:code/:screen(screen)?",
    "shell.together",
    withTexts(() => import("./rooms/RoomPage.vue"), "rooms"),
  ),

  door(
    "/host/claim",
    "account.host",
    host(() => import("./host/ClaimPage.vue")),
  ),
  page(
    "/host/:tab?",
    "account.host",
    host(() => import("./host/HostPage.vue")),
    guarded,
  ),
  { path: "/:rest(.*)", component: DeadEnd },
];

export const router = createRouter({
  history: createWebHistory(),
  routes,
  scrollBehavior: (to, from, saved) => {
    const section = document.getElementById(to.hash.slice(1));
    if (saved || section) return saved ?? { el: section!, top: 16 };
    return to.matched[0] === from.matched[0] ? false : { top: 0 };
  },
});

// The account may be signed out in another tab, or from another device.
watch(account, (now) => {
  const route = router.currentRoute.value;
  const guardedRoute = route.matched.some(({ beforeEnter }) => beforeEnter === needsAccount);
  if (!now && guardedRoute) void router.replace(signInFor(route));
});
