import "@fontsource-variable/nunito/wght.css";
import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/styles/layout.css";
import "./shell/styles/controls.css";

import { createApp } from "vue";
import App from "./App.vue";
import { announceTeamNews } from "./leaderboards/team-news.ts";
import { startInstallation } from "./offline/installation.ts";
import { followLanguage } from "./offline/language.ts";
import { startSync } from "./offline/sync.ts";
import { router } from "./router.ts";
import { report } from "./shell/errors.ts";
import { followTheme } from "./shell/theme.ts";
import { syncGames } from "./sudoku/sync.ts";
import { recoverUnsaved } from "./sudoku/unsaved.ts";

followTheme();
startSync([
  syncGames,
  (player) => announceTeamNews(player, router.currentRoute.value.meta.fullScreen),
]);

const app = createApp(App).use(router);
app.config.errorHandler = report;

// With no service worker, a page's script is gone once the server has a newer version.
router.onError((error, to, from) => {
  if (from.matched.length > 0 && navigator.onLine) location.assign(to.fullPath);
  else report(error);
});
// A tapped notification.
navigator.serviceWorker?.addEventListener(
  "message",
  ({ data }: MessageEvent<{ open?: string }>) => {
    if (data.open) void router.push(data.open);
  },
);

void Promise.all([followLanguage(), router.isReady(), recoverUnsaved().catch(console.error)]).then(
  () => {
    app.mount("#app");
    startInstallation();
  },
);
