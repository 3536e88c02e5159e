import { createRandom, formatBoard, generateBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { casesOf } from "../testing/runs.ts";
import { compare } from "./comparison.ts";
import { htmlReport } from "./html-report.ts";
import { ratioInterval } from "./statistics.ts";

const boards = Array.from({ length: 20 }, (_, seed) => formatBoard(generateBoard(seed, { scramble: 50 })));
const side = (scores, label = "run") => ({
  label,
  cases: scores.map((score, index) => ({ name: `${label} ${index}`, board: boards[index], score, moves: 9 })),
});
const flat = (count, score = 100) => Array(count).fill(score);

test.each([
  [flat(20), flat(20, 102), "better", 20, 0],
  [flat(20), flat(20, 98), "worse", 0, 20],
  [flat(20), flat(20), "no detectable difference", 0, 0],
  [flat(8), [110, 90, 108, 95, 103, 99, 104, 96], "no detectable difference", 4, 4],
  [flat(2), flat(2, 150), "no detectable difference", 2, 0],
  [flat(8, 0), flat(8), "better", 8, 0],
])("verdict %#", (first, second, verdict, wins, losses) => {
  expect(compare(side(first), side(second))).toMatchObject({ verdict, wins, losses });
});

const failing = (count, moves) => [...flat(count, null), ...flat(20 - count, moves)];

test.each([
  [flat(20, 50), flat(20, 48), "better", 0.96],
  [flat(20, 50), flat(20, 52), "worse", 1.04],
  [flat(20, 50), failing(1, 48), "no detectable difference", 0.96],
  [flat(20, 50), failing(10, 25), "worse", 0.5],
  [failing(20, 0), flat(20, 50), "better", null],
])("verdict by moves %#", (first, second, verdict, ratio) => {
  const [a, b] = [first, second].map((moves) => ({ label: "a", cases: casesOf("a", moves, {}, { metric: "tiles" }) }));
  expect(compare(a, b)).toMatchObject({ measure: "moves", verdict, ratio });
});

test("a board does not pair with itself under another goal", () => {
  const [a, b] = [{}, { goal: "spiral" }].map((rules) => ({ label: "a", cases: casesOf("a", [9], {}, rules) }));
  expect(() => compare(a, b)).toThrow("no board in common");
});

test("groups shapes into bands by their shorter side", () => {
  const sizes = [
    [2, 8],
    [2, 9],
    [10, 3],
    [5, 4],
    [8, 10],
    [9, 9],
    [12, 11],
  ];
  const cases = sizes.map(([height, width]) => ({
    name: "a",
    board: formatBoard(generateBoard(1, { height, width, scramble: 9 })),
    score: 1,
    moves: 9,
  }));
  const { bands } = compare({ label: "a", cases }, { label: "b", cases });
  expect(Object.fromEntries(bands.map(({ band, boards }) => [band, boards]))).toEqual({
    "16 cells or fewer": 1,
    "shorter side 2 to 3": 2,
    "shorter side 4 to 5": 1,
    "shorter side 8 to 10": 2,
    "shorter side over 10": 1,
  });
});

test("pairs by board, whatever the order and the names", () => {
  const second = side([1, 2, 3], "other");
  second.cases.reverse();
  expect(compare(side([1, 2, 3, 4]), second)).toMatchObject({ ratio: 1, ties: 3, unpaired: 1 });
});

test("the interval is Student's when the first scores are equal", () => {
  // The mean is 105, the squared deviations sum to 187, and t(7) is 2.3646.
  const [low, high] = ratioInterval(flat(8), [98.5, 111.5, 98.5, 111.5, 102, 108, 105, 105]);
  expect((low + high) / 2).toBeCloseTo(1.05, 6);
  expect((high - low) / 2).toBeCloseTo((2.3646 * Math.sqrt(187 / 7 / 8)) / 100, 4);
});

test("the interval covers the truth 95% of the time", () => {
  const random = createRandom(1);
  const covers = Array.from({ length: 2000 }, () => {
    const sizes = Array.from({ length: 30 }, () => 20 + random(60));
    const noisy = () => sizes.map((size) => size * (950 + random(101)));
    const [low, high] = ratioInterval(noisy(), noisy());
    return low <= 1 && high >= 1;
  });
  expect(Math.abs(covers.filter(Boolean).length / 2000 - 0.95)).toBeLessThan(0.02);
});

test("in the report, names stay text and nothing is fetched", () => {
  const html = htmlReport([compare(side(flat(3), "<script>alert(1)</script>"), side(flat(3)))], []);
  expect(html).toContain("&#60;script&#62;");
  expect(html).not.toMatch(/<script|src=|href=|url\(/);
});
