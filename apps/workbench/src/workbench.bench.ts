import { formatBoard, generateBoard } from "@slidewise/core";
import { microbench } from "@slidewise/microbench";
import { compare } from "./compare/comparison.ts";
import { htmlReport } from "./compare/html-report.ts";
import { RUN_FORMAT, RUN_VERSION } from "./run/format.ts";
import { parseRun } from "./run/read-run.ts";
import { summarise } from "./run/summary.ts";

const header = {
  format: RUN_FORMAT,
  version: RUN_VERSION,
  settings: { threads: 1, seed: 1, memoryLimit: 1024 },
  planned: 500,
};
const cases = Array.from({ length: header.planned }, (_, seed) => {
  const board = formatBoard(generateBoard(seed, { scramble: 100 }));
  return {
    solver: "beam",
    name: `seed ${seed}`,
    board,
    answer: "LURD".repeat(25),
    moves: 100,
    score: seed,
    seconds: 4,
  };
});
const text = [header, ...cases].map((line) => JSON.stringify(line)).join("\n");
const run = parseRun(text, "run.jsonl");
const side = { label: "beam", cases };

await microbench("workbench, on a run of 500 cases", {
  read: () => parseRun(text, "run.jsonl"),
  summarise: () => summarise(run),
  "compare, with its report": () => htmlReport([compare(side, side)], []),
});
