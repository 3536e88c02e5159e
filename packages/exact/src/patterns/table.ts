import type { TableStore } from "@slidewise/core";
import {
  CLOSED_BITS,
  CURRENT_TABLE,
  DISTANCE,
  FILLER_BYTES,
  IS_FILLING,
  NODE_STATES,
  TABLE_BITS,
  TABLE_ROW_BYTES,
  TABLE_SHUFFLE_BYTES,
  TABLE_SHUFFLES,
} from "../kernel/layout.ts";
import type { Workspace } from "../kernel/workspace.ts";
import type { Steps } from "../steps.ts";
import { cellsOf, type Pattern } from "./abstraction.ts";
import { orderOf, writeShuffles } from "./orders.ts";
import { HEADER_BYTES, readTable, writeTable } from "./table-file.ts";
import { specOf, type TableSpec } from "./table-spec.ts";

/** A table's work, for each task of a pass. The busiest pass has about a tenth of it, so a task takes some milliseconds. */
const WORK_PER_TASK = 200_000;
/** Fresh pages are slow to touch. */
const BYTES_PER_STEP = 2 ** 23;

/** A position in a table. */
export interface Located {
  readonly node: number;
  readonly set: number;
  readonly order: number;
  readonly colour: number;
}

export interface Source {
  readonly store?: TableStore;
  /** Whether a table that had to be built goes to the store. */
  readonly isWorthStoring: (spec: TableSpec) => boolean;
  /** Hears what part of a table is filled, from 0 to 1. */
  readonly onFill?: (spec: TableSpec, part: number) => void;
}

/** A pattern database in a workspace. */
export class PatternTable {
  private readonly workspace: Workspace;
  private readonly spec: TableSpec;
  private readonly fields: [offset: number, value: number][];

  /** From the workspace, or else from the store, or else by a search. It yields no work, since that would depend on which. */
  static *get(workspace: Workspace, planned: TableSpec, source: Source): Steps<PatternTable> {
    const { cache } = workspace;
    const { abstraction, shape, goal, lastAxis, size } = planned;
    const { store } = source;
    const index = yield* cache.get(planned.index, (address) => abstraction.writeIndex(workspace, address, shape, size));
    const spec = specOf(abstraction, shape, goal, lastAxis, abstraction.nodesIn(workspace, index, shape, size));
    const shuffles = yield* cache.get(spec.shuffles, (address) => {
      const shuffled = workspace.halfWordsAt(address, spec.shuffles.bytes / 2);
      return writeShuffles(shuffled, spec.copies, abstraction.shufflesOf(shape, size));
    });
    const tableAt = (address: number): PatternTable => new PatternTable(workspace, spec, index, shuffles, address);
    return tableAt(
      yield* cache.get(spec.table, function* (address) {
        yield* clear(workspace, address, spec.table.bytes);
        if (store?.has(spec.table.key)) {
          if (readTable(store, workspace, address, spec.table)) return;
          yield* clear(workspace, address, spec.table.bytes);
        }
        yield* tableAt(address).fill(source);
        if (store && source.isWorthStoring(spec)) writeTable(store, workspace, address, spec.table);
      }),
    );
  }

  private constructor(workspace: Workspace, spec: TableSpec, index: number, shuffles: number, address: number) {
    this.workspace = workspace;
    this.spec = spec;
    this.fields = [
      ...spec.abstraction.fieldsOf(index, spec.shape, spec.size),
      [TABLE_BITS, address + HEADER_BYTES],
      [TABLE_ROW_BYTES, spec.rowBytes],
      [TABLE_SHUFFLES, shuffles],
      [TABLE_SHUFFLE_BYTES, 2 * spec.orders],
    ];
  }

  describeAt(descriptor: number): void {
    this.workspace.write(descriptor, ...this.fields);
  }

  /** It also makes this the current table. */
  locate(pattern: Pattern, axis: number): Located {
    this.describeAt(CURRENT_TABLE);
    const { node, swaps, colour } = this.spec.abstraction.entryOf(this.workspace, this.spec.shape, pattern, axis);
    const kinds = pattern.filter((kind) => kind >= 0);
    return { node, set: cellsOf(pattern), order: orderOf(kinds, swaps), colour };
  }

  /** The first thread must have some scratch. */
  distanceOf({ node, set, order, colour }: Located): number {
    const goal = this.locate(this.spec.goal, this.spec.lastAxis);
    const distance = this.workspace.kernel.distanceOf(node, set, order, colour ^ goal.colour, goal.node, goal.order);
    if (distance < 0) throw new Error(`the table ${this.spec.table.key} does not lead to its goal`);
    return distance;
  }

  /** A breadth-first search from the goal, with a pass over the nodes for each distance. */
  private *fill({ onFill }: Source): Steps<void> {
    const { workspace, spec } = this;
    const closed = workspace.lendScratch(FILLER_BYTES, spec.scratchBytes);
    const ownBytes = workspace.threads * FILLER_BYTES;
    yield* clear(workspace, closed - ownBytes, ownBytes + spec.scratchBytes);
    const states = closed + spec.nodes * spec.rowBytes;
    workspace.write(0, [IS_FILLING, 1], [DISTANCE, 0], [CLOSED_BITS, closed], [NODE_STATES, states]);
    const { node, set, order } = this.locate(spec.goal, spec.lastAxis);
    workspace.kernel.markGoal(node, set, order);
    workspace.takeTally();

    const tasks = Math.ceil(spec.table.work / WORK_PER_TASK);
    // The last frontier is closed two passes after it is marked.
    for (let distance = 1, furthest = 0, marked = 0; distance <= furthest + 2; distance++) {
      workspace.write(0, [DISTANCE, distance]);
      const before = marked;
      for (const _ of workspace.run(tasks)) {
        marked += workspace.takeTally();
        onFill?.(spec, marked / (spec.nodes * spec.orders));
        yield 0;
      }
      marked += workspace.takeTally();
      if (marked > before) furthest = distance;
    }
  }
}

function* clear({ kernel }: Workspace, address: number, count: number): Steps<void> {
  for (let done = 0; done < count; done += BYTES_PER_STEP) {
    kernel.clear(address + done, Math.min(BYTES_PER_STEP, count - done));
    yield 0;
  }
}
