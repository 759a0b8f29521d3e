export { FourfoldError, FourfoldError as Error } from "./error.js";
export { Game } from "./game.js";
export { bots, players, setups, variants, version } from "./lists.js";
export { Node } from "./node.js";
export { read, Record } from "./read.js";
export { Setup } from "./setup.js";
export { Tree } from "./tree.js";
export { View } from "./view.js";
export * from "./types.js";
