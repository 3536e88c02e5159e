import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { bundleProgram } from "./submission.ts";

const root = join(import.meta.dirname, "../../..");

/**
 * What may have code in the contest file, by folder. `*` is any file directly in it that is not generated.
 * Every byte of anything else, such as the classic puzzle or a proof, is taken from the weights.
 */
const ALLOWED = {
  "apps/submission/src": "*",
  "packages/assignment/src": "even-cycle groups hungarian match-tiles peel-lines",
  "packages/beam/src": "contest slides weights.generated",
  "packages/beam/src/kernel": "* slides.generated",
  "packages/beam/src/model": "*",
  "packages/beam/src/model/features": "blank blocks crossings lines neighbours parity partners shift window",
  "packages/beam/src/search": "*",
  "packages/core/src/puzzle": "board moves naming random replay rules solvability",
  "packages/core/src/strategy": "budget parameters pool strategy",
  "packages/core/src/text": "format-answer",
  "packages/greedy/src": "*",
  "packages/portfolio/src": "*",
  "packages/solver/src/line-up": "conditions contest",
  "packages/solver/src/search": "drive",
  "packages/solver/src/worker": "address-space.node",
  "packages/weighted-astar/src": "*",
};

function isAllowed(path) {
  const [, folder, name] = path.match(/^(.*)\/([^/]*)\.\w+$/) ?? [];
  const names = ALLOWED[folder]?.split(" ") ?? [];
  return names.includes(name) || (names.includes("*") && !name.endsWith(".generated"));
}

test("the contest file holds only what the contest needs", { timeout: 120_000 }, async () => {
  const { sources } = await bundleProgram(join(import.meta.dirname, "main.ts"));
  const paths = sources.map((source) => relative(root, source).replaceAll("\\", "/"));
  expect(paths.filter((path) => !isAllowed(path))).toEqual([]);
  expect(paths).toContain("packages/beam/src/weights.generated.ts");
});

test.each([
  "packages/peel/src/peel.ts",
  "packages/exact/src/exact.ts",
  "packages/beam/src/kernel/tiles.generated.ts",
  "packages/beam/src/tile-weights.generated.ts",
  "node_modules/valibot/dist/index.mjs",
])("%s would be caught", (path) => {
  expect(isAllowed(path)).toBe(false);
});
