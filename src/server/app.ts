// The one place where the features meet.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { FastifyInstance } from "fastify";
import { deletePlayer } from "./account/deletion.ts";
import { exportPlayer } from "./account/export.ts";
import { addOwnResultRoutes } from "./account/results.ts";
import { addAccountRoutes } from "./account/routes.ts";
import { addAssignmentRoutes, addTicketRoute } from "./assignments/routes.ts";
import { assignmentPlace } from "./assignments/work.ts";
import { type Backups, openBackups } from "./backups/backups.ts";
import { addBackupRoutes } from "./backups/routes.ts";
import { addBadgeRoutes } from "./badges/routes.ts";
import { challengePlace } from "./challenges/entries.ts";
import { addChallengeRoutes } from "./challenges/routes.ts";
import { acceptLooseBodies } from "./published/bodies.ts";
import { addPublishedPacman } from "./published/pacman.ts";
import { addPublishedSudoku } from "./published/sudoku.ts";
import { Network } from "./connect/network.ts";
import { addCourseRoutes } from "./course/routes.ts";
import { dailyDayOf } from "./daily/dailies.ts";
import { firstDayOf } from "./daily/first-day.ts";
import { addDailyRoutes } from "./daily/routes.ts";
import { startDailyRun } from "./daily/runs.ts";
import { listIfUnlisted } from "./groups/devices.ts";
import { groupInvite } from "./groups/members.ts";
import { mostPrintedAddress } from "./groups/printed-cards.ts";
import { circleOf, seesResultsIn } from "./groups/results.ts";
import { addGroupRoutes } from "./groups/routes.ts";
import { addConnectRoutes } from "./host/connect.ts";
import { addHostRoutes, hostInvites } from "./host/routes.ts";
import { createRouter } from "./http/router.ts";
import { addServiceRoutes } from "./http/routes.ts";
import { createHttpServer, type LogStream } from "./http/server.ts";
import { Jobs } from "./jobs.ts";
import { openStore } from "./kept.ts";
import { addLeaderboardRoutes } from "./leaderboards/routes.ts";
import { keepPastWeeks, unrankLeaders } from "./leagues/finishes.ts";
import { suitOlderClasses } from "./leagues/choices.ts";
import { addLeagueRoutes } from "./leagues/routes.ts";
import { createAllowance } from "./limits/allowance.ts";
import { countingWrites, gameWriteCounter } from "./limits/game-writes.ts";
import { addMazeRoutes } from "./mazes/routes.ts";
import { findTrialReplay } from "./mazes/trials.ts";
import { addPacmanRoutes } from "./pacman/routes.ts";
import { addPages, answerFailures } from "./pages/routes.ts";
import { Shell } from "./pages/shell.ts";
import { pushContactOf } from "./push/contact.ts";
import { Courier } from "./push/courier.ts";
import { addPushRoutes } from "./push/routes.ts";
import { PushSender } from "./push/sender.ts";
import { Reviews } from "./reports/reviews.ts";
import { addReportRoutes } from "./reports/routes.ts";
import { hideStandings } from "./rooms/opening.ts";
import { Rooms } from "./rooms/rooms.ts";
import { addRoomRoutes } from "./rooms/routes.ts";
import type { Services } from "./services.ts";
import { createAdmission } from "./sessions/admission.ts";
import { addSessionRoutes } from "./sessions/routes.ts";
import type { Settings } from "./settings.ts";
import { addSignOnRoutes } from "./sign-on/routes.ts";
import type { Places } from "./sudoku/places.ts";
import { ownPlace } from "./sudoku/results.ts";
import { addSudokuRoutes } from "./sudoku/routes.ts";
import { captainOf, teammatesOf } from "./teams/members.ts";
import { addTeamRoutes } from "./teams/routes.ts";
import { announcing } from "./topics/announce.ts";
import { addTopicRoutes } from "./topics/routes.ts";
import { Topics } from "./topics/topics.ts";
import { Workers } from "./workers/pool.ts";
import { addYearRoutes } from "./years/routes.ts";

/** The outside world, for tests to replace. */
export interface Surroundings {
  now?: () => number;
  uptime?: () => number;
  webFolder?: string;
  logStream?: LogStream;
  workers?: Workers;
  /** The only certificate authority that push services are trusted under. */
  pushCa?: string;
}

/** Work that needs the database to itself. */
export type WhileDown = () => Promise<void>;

export interface App {
  http: FastifyInstance;
  services: Services;
  jobs: Jobs;
  courier: Courier;
  rooms: Rooms;
  reviews: Reviews;
  backups: Backups;
  /** Resolves if a backup is restored under this server, which must then stop. */
  replaced: Promise<void>;
  /** Asks whoever runs the app to close it, do this work, and start a new one. */
  pause(work: WhileDown): void;
  paused: Promise<WhileDown>;
  /** Resolves when a host asks it to stop. */
  quit: Promise<void>;
  /** Finishes the requests and the push messages under way, and then lets go of everything. */
  close(): Promise<void>;
}

const PLACES: Places = {
  own: ownPlace,
  assignment: assignmentPlace,
  challenge: challengePlace,
  // A daily is timed by the server, and a lesson's puzzle has no result.
  group: {},
  lesson: {},
};

function builtWebFolder(): string {
  return resolve(dirname(createRequire(import.meta.url).resolve("#dist/cli.js")), "web");
}

/** The whole server, not yet listening, with its background jobs not yet started. */
export async function createApp(settings: Settings, around: Surroundings = {}): Promise<App> {
  const { now = Date.now, uptime = () => performance.now(), logStream = process.stderr } = around;
  const webFolder = resolve(around.webFolder ?? builtWebFolder());
  const http = createHttpServer(settings, logStream);
  const store = await openStore(settings, { now, uptime });
  const { vapidKeys, ...kept } = store.kept;
  const topics = await Topics.open(settings);

  const services = {
    ...kept,
    settings,
    db: announcing(store.db, topics.bus),
    topics,
    network: new Network(settings, http, store.db, () => mostPrintedAddress(store.db.read)),
    spend: createAllowance({ settings, uptime }),
    now,
    uptime,
    log: http.log,
    workers: around.workers ?? new Workers(http.log),
  };
  let pause: App["pause"] = () => {};
  const paused = new Promise<WhileDown>((resolve) => (pause = resolve));
  await firstDayOf(services);
  await suitOlderClasses(services);
  await unrankLeaders(services);
  const contact = pushContactOf(settings, (warning) => http.log.warn(warning));
  const sender = new PushSender(vapidKeys, contact, around.pushCa);
  const courier = new Courier(services, sender);
  const backups = await openBackups(services, pause);
  const reviews = new Reviews(services);
  const jobs = new Jobs(services, courier, backups, reviews);
  const rooms = new Rooms(services);
  const shell = new Shell(services, webFolder);
  const admit = createAdmission(services);

  if (settings.metrics) (await import("./http/metrics.ts")).addMetrics(http, settings);
  answerFailures(http, shell);
  addPages(http, shell, admit, webFolder);
  addServiceRoutes(
    createRouter(http, async () => null),
    services,
  );

  const route = createRouter(http, admit);
  const countGameWrite = gameWriteCounter(services);
  const gameRoute = countingWrites(route, countGameWrite);
  addTopicRoutes(route, services);
  addSessionRoutes(route, services, listIfUnlisted);
  addLeaderboardRoutes(route, services, { captainOf, teammatesOf, circleOf });
  addTeamRoutes(route, services);
  addSudokuRoutes(gameRoute, services, dailyDayOf, PLACES);
  addCourseRoutes(gameRoute, services);
  addPacmanRoutes(gameRoute, services, { startDailyRun, seesResultsIn, findTrialReplay });
  addDailyRoutes(gameRoute, services);
  addPushRoutes(route, services, { courier, publicKey: vapidKeys.publicKey });
  const accounts = { deletePlayer, exportPlayer, beforeLeaving: keepPastWeeks };
  addGroupRoutes(route, services, accounts, (group) => hideStandings(services, rooms, group));
  addMazeRoutes(gameRoute, services);
  addAssignmentRoutes(gameRoute, services);
  addTicketRoute(route, services, PLACES, countGameWrite);
  addLeagueRoutes(gameRoute, services);
  addChallengeRoutes(gameRoute, services);
  addRoomRoutes(route, services, rooms);
  addYearRoutes(route, services);
  addReportRoutes(route, services, reviews);
  addBadgeRoutes(route, services);
  addBackupRoutes(route, services, backups);
  addAccountRoutes(route, services);
  addOwnResultRoutes(route, services);
  addHostRoutes(route, services);
  const quit = new Promise<void>((resolve) => addConnectRoutes(route, services, resolve));

  /** What counts as an `invite` at a sign-up. */
  const invites = [...hostInvites(services), groupInvite(services)];
  addSignOnRoutes(route, services, invites);

  await http.register(async (scope) => {
    acceptLooseBodies(scope, services.workers);
    const publishedRoute = createRouter(scope, admit);
    addPublishedSudoku(countingWrites(publishedRoute, countGameWrite), services, shell, PLACES);
    addPublishedPacman(publishedRoute, services, invites);
  });

  async function close() {
    topics.streams.close();
    await services.network.stop();
    await Promise.all([http.close(), jobs.stop(), courier.close()]);
    await rooms.close();
    await Promise.all([reviews.stop(), services.workers.close()]);
    await Promise.all([topics.bus.link?.close(), store.close()]);
  }
  return {
    http,
    services,
    jobs,
    courier,
    rooms,
    reviews,
    backups,
    replaced: store.replaced,
    pause,
    paused,
    quit,
    close,
  };
}
