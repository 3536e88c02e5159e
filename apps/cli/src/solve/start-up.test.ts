import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEGAN_AT, leadMs } from "./start-up.ts";

vi.mock("node:fs", () => ({ readFileSync: vi.fn() }));

/** This process and then its ancestors, each as a name and how many hundredths of a second earlier it began. */
function descendFrom(...ancestors) {
  const processes = [["node", 0], ...ancestors];
  readFileSync.mockImplementation((path) => {
    const id = Number(path.split("/")[2].replace("self", "0"));
    const [name, earlier] = processes[id];
    return `${id} (${name}) S ${id + 1} ${"0 ".repeat(17)}${5000 - earlier} 0 0`;
  });
}

beforeEach(() => {
  vi.stubEnv(BEGAN_AT, undefined);
  vi.stubEnv("npm_lifecycle_event", "solve");
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["pnpm, to the next tick", [["pnpm", 12]], 130],
  [
    "npm behind a shell",
    [
      ["sh", 1],
      ["npm run (solve)", 30],
    ],
    310,
  ],
  [
    "a package manager that is a script of Node's",
    [
      ["bash", 1],
      ["node", 40],
    ],
    410,
  ],
  ["a test runner that has been up for long", [["node", 60]], 250],
  ["a package manager that was installing", [["pnpm", 900]], 250],
  [
    "another program inside a script",
    [
      ["sh", 1],
      ["make", 30],
    ],
    0,
  ],
  ["a parent that cannot be asked", [], 250],
])("the clock starts with %s", (_, ancestors, ms) => {
  descendFrom(...ancestors);
  expect(leadMs()).toBe(ms);
});

test("outside a package manager's script, the clock starts with the process", () => {
  vi.stubEnv("npm_lifecycle_event", undefined);
  descendFrom(["pnpm", 12]);
  expect(leadMs()).toBe(0);
});

test.each([300, -7000])("a start that was handed on, %i ms before the process's own, stands", (ms) => {
  descendFrom(["pnpm", 12]);
  vi.stubEnv(BEGAN_AT, String(performance.timeOrigin - ms));
  expect(leadMs()).toBeCloseTo(ms, 1);
});
