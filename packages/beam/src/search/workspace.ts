import { type Board, type Context, createMemory, PAGE_BYTES, type ParallelLoop } from "@slidewise/core";
import { frameOf } from "../kernel/frame.ts";
import { bytesOfBase64, createKernel, type Kernel } from "../kernel/kernel.ts";
import { HEIGHT } from "../kernel/layout.ts";
import { Evaluator, loadModel } from "../model/evaluator.ts";
import type { Model } from "../model/phase.ts";
import { unpackWeights } from "../model/weights.ts";
import { drive, type Limits, type Path } from "./drive.ts";
import { expanding, expansion } from "./expansion.ts";
import { BeamRun, type RunOptions, type Start } from "./run.ts";
import { type MetricSettings, shapeOf } from "./settings.ts";

/** Roughly what a run can fill. A short budget takes less memory, which matters in a page. */
const BYTES_PER_MS = 100_000;
const BYTES_AT_ONCE = 2 ** 25;
/** Beyond the model's tables: for one thread, the scouts and a narrow run. */
const LEAST_SPARE_BYTES = 5 * 2 ** 20;
const LEAST_SCOUT_BYTES = 2 ** 21;
/** Addresses are signed 32-bit integers. */
const MOST_BYTES = 2 ** 30;
const SET_UP_WORK_PER_CELL = 300;
const NODES_PER_REPORT = 10_000;

const models = new Map<MetricSettings, Model>();

export function modelOf(settings: MetricSettings): Model {
  let model = models.get(settings);
  if (!model) {
    const shape = shapeOf(settings);
    model = { shape, parameters: unpackWeights(shape, bytesOfBase64(settings.weightsBase64)) };
    models.set(settings, model);
  }
  return model;
}

/** The memory that one solve searches in: the pool's, if there is one. After it has lost a helper, it goes on alone. */
export class Workspace {
  readonly settings: MetricSettings;
  readonly context: Context;
  private kernel!: Kernel;
  private loop?: ParallelLoop;
  /** Where its part of the memory ends. */
  private end = 0;
  private loaded?: { board: Board; mostScattered?: number; evaluator: Evaluator };
  private seed: number;
  private nodes = 0;

  constructor(settings: MetricSettings, context: Context) {
    this.settings = settings;
    this.context = context;
    this.seed = context.seed;
    this.reopen();
  }

  /** Sets its memory up afresh. */
  reopen(): void {
    const { pool } = this.context;
    this.kernel = this.openKernel();
    this.loaded = undefined;
    const { memory } = this.kernel;
    this.loop = pool?.share(
      expansion,
      { binary: this.settings.binary, memory, size: pool.size },
      expanding(this.kernel, 0, pool.size),
    );
  }

  get hasLostHelper(): boolean {
    return !!this.loop?.hasLostHelper;
  }

  /** Starts a run, which ends any earlier one. `mostScattered` is for `frameOf`. */
  start(board: Board, greatestWidth: number, mostScattered?: number): BeamRun {
    if (this.hasLostHelper) {
      this.kernel = this.openKernel();
      this.loaded = this.loop = undefined;
    }
    if (this.loaded?.board !== board || this.loaded.mostScattered !== mostScattered) {
      const evaluator = new Evaluator(
        this.kernel,
        modelOf(this.settings),
        frameOf(this.settings.grid, board, mostScattered),
      );
      this.loaded = { board, mostScattered, evaluator };
      this.context.budget.spend(SET_UP_WORK_PER_CELL * board.tiles.length);
    }
    return this.runOn(this.loaded.evaluator, { greatestWidth, stretch: [this.kernel.arena, this.scoutsMemory] });
  }

  /** Starts a scout, which leaves a suspended run's memory alone. */
  startBeside({ evaluator }: BeamRun, start: Start, greatestWidth: number): BeamRun {
    return this.runOn(evaluator, { greatestWidth, start, stretch: [this.scoutsMemory, this.end] });
  }

  /** Drives a run on the solve's budget, and reports the nodes built. */
  *drive(run: BeamRun, { width, shouldStop }: Omit<Limits, "budget">): Generator<undefined, Path, void> {
    const { context } = this;
    let reported = this.nodes;
    const report = (): void => {
      reported = this.nodes;
      context.report?.({ nodes: reported });
    };
    const countedWidth = (): number => {
      this.nodes += run.nodeCount;
      if (this.nodes > reported + NODES_PER_REPORT) report();
      return width();
    };
    const line = yield* drive(run, { budget: context.budget, loop: this.loop, width: countedWidth, shouldStop });
    report();
    return line;
  }

  private get scoutsMemory(): number {
    return this.end - Math.max(LEAST_SCOUT_BYTES, (this.end >> 9) << 6);
  }

  private runOn(evaluator: Evaluator, options: Omit<RunOptions, "seed">): BeamRun {
    return new BeamRun(this.settings, evaluator, { ...options, seed: this.seed++, hasExactEnd: true });
  }

  private openKernel(): Kernel {
    const { budget, memoryBytes, pool } = this.context;
    const { binary } = this.settings;
    const size = pool?.size ?? 1;
    const least = binary.tablesEnd + (size - 1) * binary.threadBytes + LEAST_SPARE_BYTES;
    const allowed = Math.max(least, Math.min(MOST_BYTES, memoryBytes));
    const wanted = Math.max(least, Math.min(allowed, BYTES_AT_ONCE + size * budget.remainingMs() * BYTES_PER_MS));
    const memory = pool?.memory(expansion, allowed, least) ?? createMemory(wanted);
    const kernel = createKernel(binary, memory, { index: 0, size });
    this.end = Math.min(kernel.bytes.length, wanted - (wanted % PAGE_BYTES));
    // A pool's memory holds what an earlier board left.
    if (kernel.words[HEIGHT >> 2]) kernel.bytes.fill(0, 0, kernel.arena);
    loadModel(kernel, modelOf(this.settings));
    return kernel;
  }
}
