export { bakeLinear } from "./bake";
export { fullCost, scoreOf } from "./evaluate";
export { expandChunk } from "./expand";
export { writeGeometry } from "./geometry";
export { placeMemo } from "./memo";
export { writeRecipe } from "./recipe";
export { selectSurvivors } from "./select";
