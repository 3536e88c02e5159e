export { assignment } from "./assignment.ts";
export { matchTiles } from "./match-tiles.ts";
