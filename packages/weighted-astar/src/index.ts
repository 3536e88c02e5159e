export { weightedAstar } from "./weighted-astar.ts";
