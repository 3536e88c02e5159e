export { fillChunk, markGoal } from "./fill";
export { checksum, clear } from "./memory";
export { nodeOf, numberRegions } from "./regions";
export { currentDepth, search, startTask } from "./search";
export { distanceOf } from "./table";
