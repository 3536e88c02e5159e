export { type Board, BoardError, formatAnswer, formatNotation, parseBoard, type Solution } from "@slidewise/core";
export { type Progress, type Result, type SolveOptions, solve } from "./solve.ts";
export { strategies, strategyNamed } from "./strategies.ts";
