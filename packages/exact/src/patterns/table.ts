import type { Steps } from "../steps.ts";
import { type Graph, NO_EDGE, SHUFFLE_BITS, SHUFFLE_MASK } from "./graph.ts";
import type { Orders } from "./orders.ts";

/** A group of tiles on a board: each cell's kind, or one of these. */
export type Pattern = readonly number[];
export const OTHER_TILE = -1;
export const THE_BLANK = -2;

export interface Entry {
  readonly node: number;
  readonly order: number;
}

/** Bit operations in a unit of work, and between two yields. */
const OPERATIONS_PER_WORK = 40;
const OPERATIONS_PER_STEP = 200_000;

/**
 * A pattern database: the moves that a group of tiles needs to get home, from each node of a graph and in each order.
 * A move changes that by one at most, so two bits of it are enough for a search that knows the parent's.
 */
export class PatternTable {
  readonly edges: Int32Array;
  readonly degree: number;
  private readonly graph: Graph;
  private readonly orders: Orders;
  private readonly shuffled: Uint16Array;
  private readonly orderCount: number;
  /** The words that a bit for each order takes. */
  private readonly words: number;
  /** For 32 orders, a word of low bits and one of high bits. A mark is the distance modulo 3, plus 1, or 0 if unseen. */
  private readonly marks: Int32Array;

  /** `spare` holds empty layers, which one table leaves to the next. */
  static *build(graph: Graph, orders: Orders, goal: Pattern, spare: Frontier[]): Steps<PatternTable> {
    const table = new PatternTable(graph, orders);
    yield* table.fill(goal, spare);
    return table;
  }

  private constructor(graph: Graph, orders: Orders) {
    this.graph = graph;
    this.edges = graph.edges;
    this.degree = graph.degree;
    this.orders = orders;
    this.shuffled = orders.shuffled;
    this.orderCount = orders.count;
    this.words = (orders.count + 31) >> 5;
    this.marks = new Int32Array(2 * graph.nodeCount * this.words);
  }

  entriesOf(pattern: Pattern): Entry[] {
    const order = this.orders.numberOf(pattern.filter((kind) => kind >= 0));
    return this.graph
      .entries(cellsOf(pattern), pattern.indexOf(THE_BLANK))
      .map((edge) => ({ node: edge >> SHUFFLE_BITS, order: this.orderAfter(edge, order) }));
  }

  orderAfter(edge: number, order: number): number {
    return this.shuffled[(edge & SHUFFLE_MASK) * this.orderCount + order];
  }

  /** The distance of an entry, given that of a neighbour. */
  distanceBeside(node: number, order: number, neighbours: number): number {
    return neighbours + ((this.markOf(node, order) + 2 * neighbours) % 3) - 1;
  }

  /** Counts the steps downhill to the goal. */
  distanceOf({ node, order }: Entry): number {
    const closer = ((this.markOf(node, order) + 1) % 3) + 1;
    for (const edge of this.edges.subarray(node * this.degree, (node + 1) * this.degree)) {
      if (edge === NO_EDGE) continue;
      const next = { node: edge >> SHUFFLE_BITS, order: this.orderAfter(edge, order) };
      if (this.markOf(next.node, next.order) === closer) return 1 + this.distanceOf(next);
    }
    return 0;
  }

  /** A breadth-first search from the goal, on bit sets of orders: a move that shuffles nothing takes 32 at once. */
  private *fill(goal: Pattern, spare: Frontier[]): Steps<void> {
    const { nodeCount } = this.graph;
    let [layer, next] = [0, 1].map(() => emptyFrontier(nodeCount, this.words, spare.pop()));
    for (const { node, order } of this.entriesOf(goal)) {
      layer.bits[node * this.words + (order >> 5)] |= 1 << order;
      layer.touched[node] = 1;
    }
    const fresh = new Uint16Array(this.orderCount);
    for (let distance = 0; layer.touched.includes(1); distance++, [layer, next] = [next, layer]) {
      for (let node = 0; node < nodeCount; ) {
        let operations = 0;
        for (; node < nodeCount && operations < OPERATIONS_PER_STEP; node++, operations++) {
          if (layer.touched[node]) operations += this.expand(node, (distance % 3) + 1, layer, next, fresh);
        }
        yield Math.ceil(operations / OPERATIONS_PER_WORK);
      }
    }
    spare.push(layer, next);
  }

  /** Marks the node's unseen orders in `layer`, moves them on to `next`, and returns the operations that took. */
  private expand(node: number, mark: number, layer: Frontier, next: Frontier, fresh: Uint16Array): number {
    const { words, marks, edges, degree, shuffled, orderCount } = this;
    const from = layer.bits;
    const to = next.bits;
    const first = node * words;
    const low = -(mark & 1);
    const high = -(mark >> 1);
    let count = 0;
    for (let word = 0; word < words; word++) {
      const at = 2 * (first + word);
      let bits = from[first + word] & ~(marks[at] | marks[at + 1]);
      from[first + word] = bits;
      marks[at] |= bits & low;
      marks[at + 1] |= bits & high;
      for (; bits !== 0; bits &= (bits - 1) | 0) fresh[count++] = (word << 5) + 31 - Math.clz32(bits & (0 - bits));
    }
    let operations = 20 + 4 * words + 2 * count;
    for (let index = 0; count > 0 && index < degree; index++) {
      const edge = edges[node * degree + index];
      if (edge === NO_EDGE) continue;
      const target = (edge >> SHUFFLE_BITS) * words;
      const shuffle = (edge & SHUFFLE_MASK) * orderCount;
      next.touched[edge >> SHUFFLE_BITS] = 1;
      if (shuffle === 0 && count > words) {
        for (let word = 0; word < words; word++) to[target + word] |= from[first + word];
        operations += 10 + words;
      } else {
        for (let item = 0; item < count; item++) {
          const order = shuffled[shuffle + fresh[item]];
          to[target + (order >> 5)] |= 1 << order;
        }
        operations += 10 + count;
      }
    }
    for (let word = 0; word < words; word++) from[first + word] = 0;
    layer.touched[node] = 0;
    return operations;
  }

  private markOf(node: number, order: number): number {
    const at = 2 * (node * this.words + (order >> 5));
    return ((this.marks[at] >> order) & 1) | (((this.marks[at + 1] >> order) & 1) << 1);
  }
}

export function cellsOf(pattern: Pattern): number {
  return pattern.reduce((set, kind, cell) => (kind >= 0 ? set | (1 << cell) : set), 0);
}

export interface Frontier {
  readonly bits: Int32Array;
  /** Whether a node has any bit set. */
  readonly touched: Uint8Array;
}

function emptyFrontier(nodeCount: number, words: number, spare: Frontier | undefined): Frontier {
  if (spare && spare.touched.length >= nodeCount && spare.bits.length >= nodeCount * words) return spare;
  return { bits: new Int32Array(nodeCount * words), touched: new Uint8Array(nodeCount) };
}
