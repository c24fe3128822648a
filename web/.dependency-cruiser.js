/** Which folder of `src/` may import which. `npm run check` holds the code to it. */

/** A folder may import only those that come after it, and the generated types. */
const LAYERS = [
  "app",
  "lobby",
  "site",
  "teach",
  "table",
  "reference",
  "games",
  "board-kit",
  "ui",
  "api",
  "i18n",
  "storage",
];

const rules = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: `^src/${layer}/` },
    to: { path: `^src/(${LAYERS.slice(0, above + 1).join("|")})/`, pathNot: "^src/api/generated/" },
  })),
  { name: "no-import-circle", from: {}, to: { circular: true } },
  { name: "every-import-is-found", from: {}, to: { couldNotResolve: true, path: "^\\." } },
  {
    name: "no-game-imports-another",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" },
  },
  {
    name: "only-the-registry-loads-a-game",
    from: { pathNot: "^src/games/" },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "only-api-knows-of-http-and-workers",
    from: { pathNot: "^src/api/" },
    to: { path: "^src/api/(http|server|socket|device/(python|worker))\\.ts$" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
