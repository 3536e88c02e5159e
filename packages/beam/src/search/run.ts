import { writeKeys } from "../kernel/board-tables.ts";
import type { Position } from "../kernel/frame.ts";
import * as L from "../kernel/layout.ts";
import { readPosition, writePosition } from "../kernel/node.ts";
import * as R from "../kernel/records.ts";
import type { Evaluator } from "../model/evaluator.ts";
import { type Arena, allotArena, type Stretch } from "./arena.ts";
import { CutOff } from "./cut-off.ts";
import { Ending } from "./ending.ts";
import { History } from "./history.ts";
import { PhaseTracker } from "./phase-tracker.ts";
import type { MetricSettings, RunState } from "./settings.ts";

/** The exact end is looked for once the leader's tiles are this few steps from home, in all. */
const NEAR_STEPS = 32;
/** Its table has about this many positions for each of the layer's, and so takes about as long as one layer. */
const ENDING_PER_NODE = 2;
const LEAST_ENDING = 512;
const FEWEST_CHILDREN = 4;

/** A position whose homes have been chosen, and how far their parity is from a repair. */
export interface Start {
  readonly position: Position;
  readonly repair: number;
}

export interface RunOptions {
  readonly greatestWidth: number;
  readonly seed: number;
  /** By default, the start of the evaluator's board. */
  readonly start?: Start;
  /** Its memory. By default, all that the kernel has for runs. */
  readonly stretch?: Stretch;
  /** Self-play goes on to the goal itself, to learn the last moves too. */
  readonly hasExactEnd?: boolean;
}

/** One beam search. For each layer: expand all its chunks, then `advance`. */
export class BeamRun implements RunState {
  readonly settings: MetricSettings;
  readonly evaluator: Evaluator;
  readonly history: History;
  readonly tracker: PhaseTracker;
  /** The index in the last layer of the node that reached the goal. */
  winner = 0;
  ending?: Ending;
  private readonly options: RunOptions;
  private readonly arena: Arena;
  private readonly cutOff: CutOff;
  private readonly words: Int32Array;

  constructor(settings: MetricSettings, evaluator: Evaluator, options: RunOptions) {
    const { kernel, frame } = evaluator;
    const { stretch = [kernel.arena, kernel.bytes.length], start = { position: frame.start, repair: 0 } } = options;
    this.settings = settings;
    this.evaluator = evaluator;
    this.options = options;
    this.words = kernel.words;
    // A link is a positive int32, and a layer may be 9/8 of its width.
    const widest = Math.min(options.greatestWidth, 2 ** (30 - frame.grid.paddedBits));
    this.arena = allotArena(kernel, stretch, widest, settings.mostChildren(frame));
    this.history = new History(this.arena.links, frame.grid.paddedBits);
    this.cutOff = new CutOff(kernel.words, settings.margin);
    writeKeys(kernel, frame, options.seed);
    this.plantRoots(start);
    this.tracker = new PhaseTracker(evaluator, this.nodeAt(0, L.PARENTS));
  }

  get nodeCount(): number {
    return this.words[L.SURVIVOR_COUNT >> 2];
  }

  /** The share of its patience that has gone since it last came closer to the goal. */
  get stall(): number {
    return this.tracker.stalled / this.settings.patience;
  }

  get isPeriodic(): boolean {
    return this.words[L.PERIODIC >> 2] > 0;
  }

  get chunkCount(): number {
    return Math.ceil(this.nodeCount / R.CHUNK_NODES);
  }

  /** The address of a node of the layer that was expanded last, until `advance` makes those the parents. */
  nodeAt(index: number, layer: number = L.NODES): number {
    return this.words[layer >> 2] + index * this.words[L.NODE_BYTES >> 2];
  }

  /** Lifts a cut-off that has left the layer hardly a child, as it can a narrow one. Expand the layer again if so. */
  liftsCutOff(): boolean {
    const { words } = this;
    let bytes = 0;
    for (let number = 0; number < this.chunkCount; number++) {
      const chunk = words[L.CHUNKS >> 2] + number * words[L.CHUNK_BYTES >> 2];
      bytes += words[(chunk + R.CHUNK_END) >> 2] - chunk - R.CHUNK_HEADER;
    }
    if (bytes >= FEWEST_CHILDREN * R.CHILD_BYTES || words[L.HOPELESS_CHILD >> 2] === L.NO_LIMIT) return false;
    this.cutOff.lift();
    return true;
  }

  /** Keeps about `width` of the layer's children as the next layer. Returns the winning line once there is one. */
  advance(width: number): number[] | undefined {
    const { words, history } = this;
    // 1. Choose the survivors.
    const kept = Math.min(Math.ceil(width), this.arena.capacity);
    const links = history.reserve(2 * kept);
    if (links === undefined) {
      words[L.SURVIVOR_COUNT >> 2] = 0;
      return undefined;
    }
    const goal = this.evaluator.kernel.selectSurvivors(this.chunkCount, kept, links);
    this.winner = history.parentOf(goal);
    if (goal) return [...history.lineTo(this.winner), history.cellOf(goal)];
    if (this.nodeCount === 0) return undefined;
    history.commit(this.nodeCount);
    [words[L.NODES >> 2], words[L.PARENTS >> 2]] = [words[L.PARENTS >> 2], words[L.NODES >> 2]];

    // 2. Set the next layer's weights and cut-off. The leader has no node yet, so its parent stands in.
    this.cutOff.follow(history.depth, !words[L.RESCORE >> 2]);
    words[L.RESCORE >> 2] = 0;
    this.planPeriodic();
    if (this.tracker.follow(this.parentNodeOf(), this.nodeCount)) this.rescore();
    this.settings.follow?.(this, this.parentNodeOf());
    if (this.nodeCount < Math.max(16, kept / 2)) this.cutOff.lift();

    // 3. Near the goal, look the survivors up.
    const isNear = this.tracker.steps <= NEAR_STEPS;
    return isNear && this.options.hasExactEnd ? this.exactEnd(kept) : undefined;
  }

  /** Has the next expansion cost each node afresh, as it must once the weights have changed. */
  rescore(): void {
    this.words[L.RESCORE >> 2] = 1;
    this.cutOff.lift();
  }

  /** The cells clicked on the way to the best position of the last layer. */
  leadingLine(): number[] {
    return this.nodeCount ? this.history.lineTo(this.words[L.LEADER >> 2]) : [];
  }

  /** The parent of a survivor, by default the leader's. */
  parentOf(survivor?: number): Start {
    const { kernel, frame } = this.evaluator;
    const node = this.parentNodeOf(survivor);
    return { position: readPosition(kernel, frame, node)[0], repair: kernel.bytes[node + R.NODE_REPAIR] };
  }

  /** Lends the kernel to a run in another stretch of its memory. Returns how to take it back. */
  suspend(): () => void {
    const registers = this.words.slice(L.PARENTS >> 2, L.RUN_END >> 2);
    return () => {
      this.words.set(registers, L.PARENTS >> 2);
      writeKeys(this.evaluator.kernel, this.evaluator.frame, this.options.seed);
      this.evaluator.bake(this.tracker.phase);
    };
  }

  private parentNodeOf(survivor: number = this.words[L.LEADER >> 2]): number {
    const { history } = this;
    return this.nodeAt(history.parentOf(history.layer(history.depth - 1)[survivor]), L.PARENTS);
  }

  private planPeriodic(): void {
    const period = this.settings.evaluationPeriod?.(this.evaluator.frame);
    this.words[L.PERIODIC >> 2] = Number(period && this.history.depth % period === 0);
  }

  private exactEnd(width: number): number[] | undefined {
    const { words, arena } = this;
    const length = 4 * 2 ** Math.ceil(Math.log2(Math.max(LEAST_ENDING, ENDING_PER_NODE * width)));
    this.ending ??= new Ending(words, this.evaluator.frame, this.settings.reach, arena.ending.subarray(0, length));
    let shortest: number[] | undefined;
    let least = Infinity;
    for (let index = 0, count = this.nodeCount, child = words[L.SURVIVORS >> 2]; index < count; index++) {
      const hash = words[(child + index * R.CHILD_BYTES + R.CHILD_HASH) >> 2];
      const distance = this.ending.distanceOf(hash);
      if (distance < 0 || distance >= least) continue;
      const line = this.history.lineTo(index);
      const rest = this.ending.finish(this.parentOf(index).position, line[line.length - 1], hash);
      if (rest) [shortest, least] = [[...line, ...rest], distance];
    }
    return shortest;
  }

  /** The first layer is the start twice, each made from a parent by a slide of no tiles. */
  private plantRoots({ position, repair }: Start): void {
    const { kernel } = this.evaluator;
    const { words, bytes } = kernel;
    this.settings.rootHeadings.forEach((heading, index) => {
      const root = this.nodeAt(index, L.PARENTS);
      const survivor = words[L.SURVIVORS >> 2] + index * R.CHILD_BYTES;
      writePosition(kernel, root, position);
      bytes[root + R.NODE_HEADING] = heading;
      bytes[root + R.NODE_REPAIR] = repair;
      words[(survivor + R.CHILD_HASH) >> 2] = words[(root + R.NODE_HASH) >> 2];
      words[(survivor + R.CHILD_LINK) >> 2] = this.history.linkOf(index, kernel.shorts[(root + R.NODE_BLANK) >> 1]);
    });
    words[L.SURVIVOR_COUNT >> 2] = 2;
    this.planPeriodic();
    this.rescore();
  }
}
