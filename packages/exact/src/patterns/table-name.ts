import type { Metric } from "@slidewise/core";
import type { Shape } from "../puzzle.ts";
import { OTHER_TILE, type Pattern, THE_BLANK } from "./abstraction.ts";

/** Raise it with any change to how nodes or orders are numbered, or to what a bit means. */
const VERSION = 1;
const NAME = /^(tiles|slides)-(\d+)x(\d+)-([a-z0_]+)(?:-row|-column)?\.v(\d+)\.table$/;

/** What a table's name says of it. */
export interface TableInfo extends Shape {
  readonly metric: Metric;
  readonly tiles: number;
  /** Whether this release reads it. */
  readonly isCurrent: boolean;
}

/** It has all the rules: `tiles-3x2-_0abc0.v1.table` is for three tiles, `a` to `c`, among others, `0`. */
export function nameOf(metric: Metric, { height, width }: Shape, goal: Pattern, lastAxis: number): string {
  const cells = goal.map((kind) => (kind === THE_BLANK ? "_" : kind === OTHER_TILE ? "0" : (10 + kind).toString(36)));
  const ending = metric === "slides" ? ["-row", "-column"][lastAxis] : "";
  return `${metric}-${height}x${width}-${cells.join("")}${ending}.v${VERSION}.table`;
}

/** `describeTable(name)` reads a name that `exact` has given a store. For any other it gives nothing. */
export function describeTable(name: string): TableInfo | undefined {
  const [, metric, height, width, cells, version] = NAME.exec(name) ?? [];
  if (cells?.length !== Number(height) * Number(width)) return undefined;
  const tiles = cells.replace(/[0_]/g, "").length;
  const shape = { height: Number(height), width: Number(width) };
  return { metric: metric as Metric, ...shape, tiles, isCurrent: Number(version) === VERSION };
}
