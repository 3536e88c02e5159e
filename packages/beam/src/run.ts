import { chunkBytesOf, nodeBytesOf, writeKeys, writeStart } from "./board-tables.ts";
import { CutOff } from "./cut-off.ts";
import type { Evaluator } from "./evaluator.ts";
import { History } from "./history.ts";
import * as L from "./layout.ts";
import type { Phase } from "./model.ts";

/** A phase ends when the root of the mean distance has fallen by this. Each costs a full evaluation of every node. */
const PHASE_STEP = 0.2;
/** Links address 2^23 parents, and a layer may be 9/8 of its width. */
const WIDEST = 4_000_000;
const LINKS_PER_NODE = 16;

/** One beam search from the start of an evaluator's board. For each layer: expand all its chunks, then `advance`. */
export class Run {
  /** The greatest width that the kernel's memory allows. */
  private readonly capacity: number;
  readonly history: History;
  readonly evaluator: Evaluator;
  phase: Phase;
  /** The mean distance left in the best position so far, and the layers since that last fell. */
  distance: number;
  stalled = 0;
  /** The index in the last layer of the node that reached the goal. */
  winner = 0;
  private phaseDistance: number;
  private readonly cutOff: CutOff;
  private readonly words: Int32Array;

  constructor(evaluator: Evaluator, wantedWidth: number, seed: number) {
    const { kernel, frame } = evaluator;
    const words = kernel.words;
    this.evaluator = evaluator;
    this.words = words;
    this.cutOff = new CutOff(words);

    const nodeBytes = nodeBytesOf(frame);
    const chunkBytes = chunkBytesOf(frame);
    const bytesPerNode = 2 * nodeBytes + L.CHILD_BYTES + chunkBytes / L.CHUNK_NODES + 4 * LINKS_PER_NODE + 32;
    const fitting = Math.floor(((kernel.bytes.length - kernel.arena - 2 ** 19) / bytesPerNode) * (8 / 9));
    this.capacity = Math.min(Math.ceil(wantedWidth), fitting, WIDEST);
    const chunks = Math.ceil((this.capacity * 9) / 8 / L.CHUNK_NODES);
    const visitedBits = Math.max(16, Math.min(22, Math.ceil(Math.log2(this.capacity * 4))));
    let free = kernel.arena;
    const allot = (register: number, bytes: number): void => {
      words[register >> 2] = free;
      free += bytes;
    };
    allot(L.VISITED, 4 << visitedBits);
    words.fill(0, kernel.arena >> 2, free >> 2);
    allot(L.PARENTS, chunks * L.CHUNK_NODES * nodeBytes);
    allot(L.NODES, chunks * L.CHUNK_NODES * nodeBytes);
    allot(L.SURVIVORS, chunks * L.CHUNK_NODES * L.CHILD_BYTES);
    allot(L.CHUNKS, chunks * chunkBytes);
    words[L.VISITED_SHIFT >> 2] = 32 - visitedBits;
    this.history = new History(words.subarray(free >> 2));

    writeKeys(kernel, frame, seed);
    this.plantRoots(nodeBytes);
    this.distance = evaluator.distance(frame.start);
    this.phaseDistance = this.distance;
    this.phase = evaluator.adaptTo(frame.start);
  }

  get nodeCount(): number {
    return this.words[L.SURVIVOR_COUNT >> 2];
  }

  get chunkCount(): number {
    return Math.ceil(this.nodeCount / L.CHUNK_NODES);
  }

  /** Keeps about `width` of the layer's children as the next layer. Returns the winning line if one is the goal. */
  advance(width: number): number[] | undefined {
    const { words, history } = this;
    const kept = Math.min(Math.ceil(width), this.capacity);
    const links = history.reserve(2 * kept);
    if (links === undefined) {
      words[L.SURVIVOR_COUNT >> 2] = 0;
      return undefined;
    }
    const goal = this.evaluator.kernel.selectSurvivors(this.chunkCount, kept, links);
    this.winner = goal >>> 8;
    if (goal) return [...history.lineTo(this.winner), goal & 255];
    if (this.nodeCount === 0) return undefined;
    history.commit(this.nodeCount);
    this.cutOff.follow(history.depth, !words[L.RESCORE >> 2]);
    this.followLeader();
    if (words[L.RESCORE >> 2] || this.nodeCount < Math.max(16, kept / 2)) this.cutOff.lift();
    const nodes = words[L.NODES >> 2];
    words[L.NODES >> 2] = words[L.PARENTS >> 2];
    words[L.PARENTS >> 2] = nodes;
    return undefined;
  }

  /** The cells clicked on the way to the best position of the last layer. */
  leadingLine(): number[] {
    return this.nodeCount ? this.history.lineTo(this.words[L.LEADER >> 2]) : [];
  }

  /** The first layer is the start twice, once for each axis, each made from a parent by a slide of no tiles. */
  private plantRoots(nodeBytes: number): void {
    const { kernel, frame } = this.evaluator;
    const { words } = this;
    for (const axis of [0, 1]) {
      const root = words[L.PARENTS >> 2] + axis * nodeBytes;
      const survivor = words[L.SURVIVORS >> 2] + axis * L.CHILD_BYTES;
      writeStart(kernel, frame, root);
      kernel.bytes[root + L.NODE_AXIS] = axis;
      words[(survivor + L.CHILD_HASH) >> 2] = words[(root + L.NODE_HASH) >> 2];
      words[(survivor + L.CHILD_LINK) >> 2] = (axis << 8) | kernel.bytes[root + L.NODE_BLANK];
    }
    words[L.SURVIVOR_COUNT >> 2] = 2;
    words[L.RESCORE >> 2] = 1;
  }

  private followLeader(): void {
    const { words, evaluator } = this;
    // The leader has no node yet, so its parent stands in.
    const parent = this.history.layer(this.history.depth - 1)[words[L.LEADER >> 2]] >>> 8;
    const homes = words[L.NODES >> 2] + parent * words[L.NODE_BYTES >> 2] + L.NODE_HOMES;
    const leader = evaluator.kernel.bytes.subarray(homes, homes + evaluator.frame.start.length);
    const distance = evaluator.distance(leader);
    this.stalled = distance < this.distance ? 0 : this.stalled + 1;
    this.distance = Math.min(this.distance, distance);
    const isNewPhase = Math.sqrt(this.phaseDistance) - Math.sqrt(distance) > PHASE_STEP;
    words[L.RESCORE >> 2] = Number(isNewPhase);
    if (!isNewPhase) return;
    this.phaseDistance = distance;
    this.phase = evaluator.adaptTo(leader);
  }
}
