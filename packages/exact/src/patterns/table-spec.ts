import { MAX_ORDERS, NODE_STATE_BYTES } from "../kernel/layout.ts";
import { aligned, type Part } from "../kernel/table-cache.ts";
import type { Shape } from "../puzzle.ts";
import { type Abstraction, copiesOf, MAX_NODES, type Pattern } from "./abstraction.ts";
import { countOrders } from "./orders.ts";
import { HEADER_BYTES } from "./table-file.ts";
import { nameOf } from "./table-name.ts";

/**
 * A pattern database, before it is built: the moves that a group of tiles needs to get home. It has a row for each node,
 * with a bit for each order.
 */
export interface TableSpec {
  readonly abstraction: Abstraction;
  readonly shape: Shape;
  readonly goal: Pattern;
  /** In slides, 0 if the last move is along a row, and 1 if along a column. */
  readonly lastAxis: number;
  readonly copies: readonly number[];
  readonly size: number;
  readonly nodes: number;
  readonly orders: number;
  readonly rowBytes: number;
  /** What filling it takes besides. */
  readonly scratchBytes: number;
  readonly index: Part;
  readonly shuffles: Part;
  /** Its key is its name in a store. */
  readonly table: Part;
}

/** Until the nodes have been counted, its sizes err high. */
export function specOf(
  abstraction: Abstraction,
  shape: Shape,
  goal: Pattern,
  lastAxis: number,
  counted?: number,
): TableSpec {
  const copies = copiesOf(goal);
  const size = sumOf(copies);
  const nodes = counted ?? abstraction.nodesOf(shape, size);
  const orders = countOrders(copies);
  const rowBytes = 16 * Math.ceil(orders / 128);
  const shuffleCount = abstraction.shufflesOf(shape, size).length;
  const key = `${abstraction.metric} ${shape.height}x${shape.width}`;
  return {
    ...{ abstraction, shape, goal, lastAxis, copies, size, nodes, orders, rowBytes },
    scratchBytes: aligned(nodes * (rowBytes + NODE_STATE_BYTES)),
    index: { key: `${key} index ${size}`, ...abstraction.indexOf(shape, size) },
    shuffles: {
      key: `${key} shuffles ${copies}`,
      bytes: 2 * shuffleCount * orders,
      work: orders * (size + shuffleCount / 16),
    },
    table: {
      key: nameOf(abstraction.metric, shape, goal, lastAxis),
      bytes: HEADER_BYTES + nodes * rowBytes,
      work: workOf(abstraction, shape, copies),
      isTable: true,
    },
  };
}

/** About what a table takes to fill. Each node is visited at several depths, whatever its orders. */
export function workOf(abstraction: Abstraction, shape: Shape, copies: readonly number[]): number {
  const orders = countOrders(copies);
  const nodes = abstraction.nodesOf(shape, sumOf(copies));
  if (orders > MAX_ORDERS || nodes > MAX_NODES) return Infinity;
  return nodes * (abstraction.nodeWork + orders * abstraction.entryWork);
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
