// A table as a store holds it: 8 bytes of checksum for all that follows, its name padded with zeros, then its rows.
import type { Metric, TableStore } from "@slidewise/core";
import type { Part } from "../kernel/table-cache.ts";
import type { Workspace } from "../kernel/workspace.ts";
import type { Shape } from "../puzzle.ts";
import { OTHER_TILE, type Pattern, THE_BLANK } from "./abstraction.ts";

/** Raise it with any change to how nodes or orders are numbered, or to what a bit means. */
const VERSION = 1;
export const HEADER_BYTES = 128;
const NAME_AT = 16;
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

/** Whether the store had the table whole. If not, the bytes at `address` may be anything. */
export function readTable(store: TableStore, workspace: Workspace, address: number, table: Part): boolean {
  const file = workspace.bytes.subarray(address, address + table.bytes);
  if (!store.read(table.key, file)) return false;
  const stored = file.slice(0, HEADER_BYTES);
  // The header that these rows would have, under this name.
  writeHeader(workspace, address, table);
  return stored.every((byte, index) => byte === file[index]);
}

export function writeTable(store: TableStore, workspace: Workspace, address: number, table: Part): void {
  writeHeader(workspace, address, table);
  store.write(table.key, workspace.bytes.subarray(address, address + table.bytes));
}

function writeHeader({ bytes, kernel }: Workspace, address: number, table: Part): void {
  bytes.fill(0, address, address + HEADER_BYTES).set(new TextEncoder().encode(table.key), address + NAME_AT);
  const checksum = kernel.checksum(address + NAME_AT, table.bytes - NAME_AT);
  new DataView(bytes.buffer).setBigInt64(address, checksum, true);
}
