/** Server features, lowest first. Each may import only those before it. */
const features = [
  "db",
  "connect",
  "workers",
  "topics",
  "arcade",
  "limits",
  "players",
  "sessions",
  "leaderboards",
  "teams",
  "sudoku",
  "course",
  "pacman",
  "daily",
  "push",
  "groups",
  "mazes",
  "assignments",
  "leagues",
  "challenges",
  "rooms",
  "years",
  "reports",
  "badges",
  "account",
  "sign-on",
  "host",
  "backups",
  "published",
];

/** The Sudoku package's folders, lowest first. Each may import only those before it. */
const layers = [
  "geometry",
  "rules",
  "puzzle",
  "board",
  "solver",
  "logic",
  "techniques",
  "engine",
  "generator",
  "canonical",
  "paper",
  "lessons",
  "game",
  "formats",
  "setting",
  "faces",
  "variants",
  "scan",
  "course",
];
const sudoku = "^packages/sudoku/src/";
/** The small libraries that the build puts into a package, which so has no dependencies. */
const BUNDLED = "node_modules/(pako|lz-string|@exodus/bytes)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid(
      "classic-sudoku-carries-no-other-kind",
      { path: `${sudoku}index\\.ts$` },
      { path: `${sudoku}(solver/variants|techniques/rules)/`, reachable: true },
    ),
    ...layers.map((layer, index) =>
      forbid(
        `sudoku-${layer}-imports-only-earlier-folders`,
        { path: `${sudoku}${layer}/` },
        { path: sudoku, pathNot: `${sudoku}(${layers.slice(0, index + 1).join("|")})/` },
      ),
    ),
    forbid(
      "sudoku-folder-has-a-layer",
      { path: `${sudoku}[^/]+/`, pathNot: `${sudoku}(${layers.join("|")})/` },
      {},
    ),
    // The check of folders below takes a subfolder for part of its parent. `solver` imports none of its own.
    forbid(
      "sudoku-subfolder-not-its-parent",
      { path: `(${sudoku}.+/)[^/]+/[^/]+$`, pathNot: `${sudoku}solver/variants/` },
      { path: "$1[^/]+$" },
    ),
    forbid(
      "solver-not-variants",
      { path: `${sudoku}solver/[^/]+$` },
      { path: `${sudoku}solver/variants/` },
    ),
    {
      ...forbid("sudoku-no-cycles-of-subfolders", { path: sudoku }, { circular: true }),
      scope: "folder",
    },
    forbid(
      "packages-stand-alone",
      { path: "^packages/([^/]+)/" },
      { pathNot: ["^packages/$1/", BUNDLED] },
    ),
    forbid(
      "packages-through-their-index",
      { path: "^src/" },
      {
        path: "^packages/",
        pathNot:
          "^packages/[^/]+/src/(course/|engine/|game/|generator/|paper/|scan/|setting/|variants/)?index\\.ts$",
      },
    ),
    forbid("web-not-server", { path: "^src/web/" }, { path: "^src/(server|cli)/" }),
    forbid("server-not-web", { path: "^src/(server|cli)/" }, { path: "^src/web/" }),
    forbid("server-not-cli", { path: "^src/server/" }, { path: "^src/cli/" }),
    forbid(
      "shared-below-all",
      { path: "^src/(contract|locales)/" },
      { path: "^src/(server|web|cli)/" },
    ),
    forbid(
      "sudoku-not-pacman",
      { path: "^src/[^/]+/sudoku/" },
      { path: "^(src/[^/]+|packages)/pacman/" },
    ),
    forbid(
      "pacman-not-sudoku",
      { path: "^src/[^/]+/pacman/" },
      { path: "^(src/[^/]+|packages)/sudoku/" },
    ),
    forbid(
      "published-only-from-app",
      { pathNot: "^src/server/(published/|app\\.ts$)" },
      { path: "^src/server/published/" },
    ),
    ...features
      .slice(0, -1)
      .map((feature, index) =>
        forbid(
          `${feature}-imports-only-earlier-features`,
          { path: `^src/server/${feature}/` },
          { path: `^src/server/(${features.slice(index + 1).join("|")})/` },
        ),
      ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$|/testing/|^packages/[^/]+/dist/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.node.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
