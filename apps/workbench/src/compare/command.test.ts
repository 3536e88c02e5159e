import { readFileSync } from "node:fs";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";
import { writeRun } from "../run/run-file.ts";
import { casesOf, runOf } from "../testing/runs.ts";
import { chart } from "./chart.ts";
import { plotsOf } from "./plots.ts";
import { rank } from "./ranking.ts";
import { tracePlot } from "./trace-plot.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();
const compare = (line) => cli.run(["compare", ...line.split(" ")]);
const lengths = (extra) => [30, 34, 38, 42, 46, 50, 54, 58].map((moves, index) => moves + extra * (1 + (index % 2)));
const tiles = { metric: "tiles" };
const width = (value, extra) =>
  casesOf(`beam:width=${value}`, lengths(extra), { strategy: "beam", parameters: { width: value } }, tiles);

writeRun(cli.path("sweep"), runOf([...width(10, 4), ...width(100, 2), ...width(1000, 0)], {}, tiles));
for (const [timeLimit, extra] of [
  [1, 4],
  [2, 2],
  [4, 0],
]) {
  writeRun(
    cli.path(`t${timeLimit}`),
    runOf(casesOf("beam", lengths(extra), { seconds: timeLimit }), {}, { timeLimit }),
  );
}
writeRun(cli.path("spiral"), runOf(casesOf("beam", lengths(0), {}, { goal: "spiral" }), {}, { goal: "spiral" }));

test("ranks the solvers of one run, with intervals, and plots the sweep", async () => {
  const { measure, ranking } = JSON.parse((await compare("sweep --json --html sweep.html")).stdout);
  expect(measure).toBe("moves");
  expect(ranking).toMatchObject([
    { label: "beam:width=1000", meanMoves: 44, ratio: 1 },
    { label: "beam:width=100", meanMoves: 47, ratio: 47 / 44, verdict: "worse" },
    { label: "beam:width=10", meanMoves: 50, ratio: 50 / 44, verdict: "worse" },
  ]);
  expect(ranking[1].interval.map((end) => Math.sign(end - 47 / 44))).toEqual([-1, 1]);
  const html = readFileSync(cli.path("sweep.html"), "utf8");
  expect(html).toMatch(/Moves against mean seconds.*Moves against width.*width \(log scale\)/s);
  expect(html).not.toMatch(/NaN|Infinity|undefined|<script|src=|href=/);
});

test("ranks any number of runs, and says how their settings differ", async () => {
  const { stdout, stderr } = await compare("t1 t2 t4");
  expect(stdout).toMatch(/Ranking by score, on the 8 boards.*1 +beam in t4.*2 +beam in t2.*worse.*3 +beam in t1/s);
  expect(stderr).toContain("t2 ran with --time-limit 2");
});

test("gives a row a board, or a solver", async () => {
  const csv = (await compare("sweep --solver beam:width=10 --solver beam:width=1000 --csv")).stdout.split("\n");
  expect(csv.slice(0, 2)).toEqual([
    "board,size,metric,goal,reference,moves of beam:width=1000,moves of beam:width=10,fallbacks",
    "seed 1,4x4,tiles,sorted,,30,34,",
  ]);
  expect(csv).toHaveLength(10);
  expect((await compare("t1 t4 --per-board")).stdout).toMatch(/seed 8 +4x4 +slides +sorted +- +58 +66.*is better/s);
  expect((await compare("sweep --csv --totals")).stdout).toMatch(/^rank,.*\n1,beam:width=1000,8,44,1,/);
});

test.each([
  ["t4 sweep", "t4 has --metric slides --goal sorted, and sweep has --metric tiles"],
  ["t4 t2 spiral", "runs of different rules"],
  ["t4", "there is only beam to compare"],
  ["sweep --solver exact", "has no cases of exact, only of beam:width=10,"],
  ["t1 t2 t4 --first beam", "use --solver"],
  ["t1 t2 --html t4", "t4 is a run"],
])("refuses compare %s", async (line, words) => {
  expect(await compare(line)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("every table of a comparison shows fallbacks", async () => {
  writeRun(cli.path("weak"), runOf([...casesOf("beam", [20, 20]), ...casesOf("exact", [90, 90], { fallback: true })]));
  expect((await compare("weak")).stdout).toMatch(/failures +fallbacks.*exact .* 0 +2 /s);
  expect((await compare("weak --totals")).stdout).toMatch(/,fallbacks\n1,beam,.*,0\n2,exact,.*,2\n/);
  expect((await compare("weak --csv")).stdout).toContain(",20,90,exact\n");
  expect((await compare("weak --first beam --second exact")).stdout).toMatch(/Second .*2 fell back to greedy/);
});

const traced = (solver, ...traces) =>
  casesOf(
    solver,
    traces.map((trace) => trace.at(-1)[1]),
  ).map((record, at) => ({
    ...record,
    trace: traces[at].map(([seconds, moves]) => ({ seconds, moves, nodes: 0, lowerBound: 0 })),
  }));

test("the curve is the mean of the best answers by each time, from when every board has a fair one", () => {
  // biome-ignore format: a trace a line
  const cases = traced("beam",
    [[0, 100], [0.1, 60], [2, 40]],
    [[0, 300], [0.5, 50], [1, 30]],
  );
  const untraced = { label: "./a.out", cases: casesOf("./a.out", [9, 9]) };
  const { series } = tracePlot(rank([untraced, { label: "beam", cases }]));
  expect(series.map(({ name, points }) => [name, ...points.map(({ x, y }) => `${x}: ${y}`)])).toEqual([
    ["beam", "0.5: 55", "1: 45", "2: 35"],
  ]);
  expect(tracePlot(rank([untraced]))).toBeUndefined();
});

test("one solver of one run is plotted against time, and a long trace is thinned", async () => {
  const trace = Array.from({ length: 500 }, (_, at) => [at / 100, 1520 - at]);
  writeRun(cli.path("alone"), runOf(traced("beam", trace)));
  expect((await compare("alone --html alone.html")).code).toBe(0);
  const html = readFileSync(cli.path("alone.html"), "utf8");
  expect(html.match(/beam: seconds of search/g)).toHaveLength(40);
  expect(html).toContain("seconds of search 4.99, mean moves on 1 board 1,021<");
  expect(html).not.toMatch(/NaN|Infinity|undefined/);
});

test("a line in time joins one solver's limits", () => {
  const sides = [1, 2].map((seconds) => ({
    label: `beam in ${seconds}`,
    settings: `--time-limit ${seconds}`,
    cases: casesOf("beam", lengths(4 / seconds), { seconds }),
  }));
  const [plot, ...others] = plotsOf(rank(sides).standings);
  expect(others).toEqual([]);
  expect(plot.series.map(({ name, points }) => [name, ...points.map(({ x, y }) => `${x}: ${y}`)])).toEqual([
    ["beam", "2: 47", "1: 50"],
  ]);
});

test.each([[[5]], [[0]], [[0, 0]], [[0.2, 0.21]], [[1, 1e9]], [[-3, 7]], [["<on>", "off"]]])(
  "every point of %j lies within the chart",
  (values) => {
    const points = values.map((x) => ({ label: "<b>", x, y: 3, interval: null, hollow: false }));
    const svg = chart({ xTitle: "<x>", yTitle: "y", series: [{ name: "<i>", points }] });
    const inside = [...svg.matchAll(/cx="(.*?)" cy="(.*?)"/g)].filter(
      ([, x, y]) => x > 0 && x < 720 && y > 0 && y < 380,
    );
    expect(inside).toHaveLength(values.length);
    expect(svg).not.toMatch(/<(b|x|i|on)>/);
  },
);
