import { distinct, most, naturalOrder, sum } from "../run/collections.ts";
import type { Case } from "../run/format.ts";
import type { Plot, Point } from "./chart.ts";
import type { Ranking } from "./ranking.ts";

type Trace = NonNullable<Case["trace"]>;

const MOST_POINTS = 40;
/** Greedy's first answer is many times the last, and would flatten the rest of the curve. */
const ROUGH_FACTOR = 2;
/** A logarithmic axis has no 0, and nothing quicker than this is worth telling apart. */
const LEAST_SECONDS = 0.001;

/** Each side's mean moves as its searches went on, over the boards of which all these sides have a trace. */
export function tracePlot({ standings, rows }: Ranking): Plot | undefined {
  const columns = [...standings.keys()].filter((column) => rows.some((row) => row[column].trace?.length));
  const traced = rows.filter((row) => columns.every((column) => row[column].trace?.length));
  if (columns.length === 0 || traced.length === 0) return undefined;
  const series = columns.map((column) => {
    const name = standings[column].label;
    const traces = traced.map((row) => withoutRoughStart(row[column].trace ?? []));
    return { name, points: timesOf(traces).map((seconds) => pointAt(seconds, traces, name)) };
  });
  const yTitle = `mean moves on ${traced.length} ${traced.length === 1 ? "board" : "boards"}`;
  return {
    xTitle: "seconds of search",
    yTitle,
    series: series.sort((a, b) => naturalOrder(a.name, b.name)),
    steps: true,
  };
}

function withoutRoughStart(trace: Trace): Trace {
  return trace.filter(({ moves }) => moves <= ROUGH_FACTOR * trace[trace.length - 1].moves);
}

/** The times of the improvements, from when every board has an answer. Many are thinned evenly on a log scale. */
function timesOf(traces: readonly Trace[]): number[] {
  const first = Math.max(LEAST_SECONDS, most(traces.map(([{ seconds }]) => seconds)));
  const times = distinct(traces.flat().map(({ seconds }) => Math.max(first, seconds))).sort((a, b) => a - b);
  if (times.length <= MOST_POINTS) return times;
  const last = most(times);
  const between = Array.from(
    { length: MOST_POINTS - 1 },
    (_, at) => first * (last / first) ** (at / (MOST_POINTS - 1)),
  );
  return [...between, last];
}

function pointAt(seconds: number, traces: readonly Trace[], label: string): Point {
  const moves = traces.map((trace) => (trace.findLast((step) => step.seconds <= seconds) ?? trace[0]).moves);
  return { label, x: seconds, y: sum(moves) / moves.length, interval: null, hollow: false };
}
