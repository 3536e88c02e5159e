import { microbench } from "@slidewise/microbench";
import { compare } from "./compare/comparison.ts";
import { htmlReport } from "./compare/html-report.ts";
import { parseRun } from "./run/read-run.ts";
import { summarise } from "./run/summary.ts";
import { casesOf, runOf } from "./testing/runs.ts";

const cases = casesOf("beam", Array(500).fill(100));
const { header } = runOf(cases);
const text = [header, ...cases].map((line) => JSON.stringify(line)).join("\n");
const run = parseRun(text, "run.jsonl");
const side = { label: "beam", cases };

await microbench("workbench, on a run of 500 cases", {
  read: () => parseRun(text, "run.jsonl"),
  summarise: () => summarise(run),
  "compare, with its report": () => htmlReport([compare(side, side)], []),
});
