// The client's layers. `npm run check` fails if an import breaks one of these rules.

/** From top to bottom. A layer may import only from the layers after it. */
const LAYERS = ["app", "features", "games", "play", "saves", "ui", "platform"];

const inAnyOf = (layers) => `^src/(${layers.join("|")})/`;

const rules = [
  ...LAYERS.slice(1).map((layer, index) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: inAnyOf([layer]) },
    to: { path: inAnyOf(LAYERS.slice(0, index + 1)) },
  })),
  { name: "every-file-is-in-a-layer", from: {}, to: { path: "^src/", pathNot: inAnyOf(LAYERS) } },
  { name: "no-cycle-between-files", from: {}, to: { circular: true } },
  { name: "no-cycle-between-folders", scope: "folder", from: {}, to: { circular: true } },
  {
    name: "games-are-independent",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  {
    name: "games-are-reached-through-the-registry",
    from: { pathNot: "^src/games/" },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "storage-is-reached-through-saves",
    from: { pathNot: inAnyOf(["saves", "platform"]) },
    to: { path: "^src/platform/storage/" },
  },
  // An import that cannot be resolved would escape all the rules above.
  { name: "imports-resolve", from: {}, to: { path: "^\\.", couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    exclude: "node_modules",
    enhancedResolveOptions: { extensions: [".ts", ".tsx"] },
  },
};
