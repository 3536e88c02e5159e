export { matchTiles } from "./match-tiles.ts";
