export { bakeLinear } from "./bake";
export { fullCost, scoreOf } from "./evaluate";
export { expandChunk } from "./expand";
export { selectSurvivors } from "./select";
