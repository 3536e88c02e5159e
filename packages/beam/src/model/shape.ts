// Derives from a list of features where everything lies: among the parameters, and in the kernel's memory.
import { CODES } from "../kernel/codes.ts";
import { CORRECTIONS_END, FIXED_END } from "../kernel/layout.ts";
import type { Feature, Group } from "./feature.ts";
import { INPUT_COUNT } from "./phase-inputs.ts";
import { DETECTORS, RECIPE_ITEM_BYTES, SLOT_TERMS, UNITS } from "./sizes.ts";

/** A weight has this many factors, and the phase inputs say how its group mixes them. */
export const RANK = 8;
export const HIDDEN = 32;
/** Most entries lie between a board's rows and get none. The kernel checks that the rest fit. */
const RECIPE_ITEMS_PER_ENTRY = 1.5;

/** Parts laid end to end. */
export class Region {
  readonly starts = new Map<string, number>();
  readonly sizes = new Map<string, number>();
  end: number;

  constructor(start = 0) {
    this.end = start;
  }

  add(name: string, size: number): number {
    this.sizes.set(name, size);
    this.starts.set(name, this.end);
    this.end += size;
    return this.end - size;
  }
}

/** The parameters are, in order: the weights' factors, the networks' embeddings, the static weights, and the phase network's two layers. */
export class Shape {
  readonly features: readonly Feature[];
  readonly weights = new Region();
  /** What a phase makes of the weights for the kernel, and by value its weight. */
  readonly values = new Region();
  readonly weightOf: number[] = [];
  /** The static weights are kept with these. */
  readonly embeddings = new Region();
  /** What the phase inputs set. The mixes of the groups come first, then the slopes of the trends. */
  readonly phaseWeights = new Region();
  readonly memory = new Region(FIXED_END);
  readonly thread = new Region(CORRECTIONS_END);
  /** By weight: its group's first mix among the phase weights. */
  readonly mixOf: number[] = [];
  readonly firstSlope: number;
  readonly firstEmbedding: number;
  readonly firstStaticWeight: number;
  readonly firstHiddenWeight: number;
  readonly firstPhaseWeight: number;
  readonly firstPhaseBias: number;
  readonly parameterCount: number;

  constructor(features: readonly Feature[]) {
    const { weights, embeddings, phaseWeights } = this;
    this.features = features;
    // Weight 0 stays 0, for an item of the recipe that needs only one.
    this.addGroup("model", ["NOTHING", 1]);
    for (const { name, groups = [] } of features) for (const group of groups) this.addGroup(name, group);
    this.firstSlope = phaseWeights.end;
    for (const { name, trends = [] } of features) for (const [trend] of trends) phaseWeights.add(`${name}.${trend}`, 1);
    for (const kind of ["BIAS_WEIGHTS", "OUTPUT_WEIGHTS"]) {
      for (const { name, network } of features)
        if (network) phaseWeights.add(`${name}.${kind}`, network.axes * DETECTORS);
    }
    for (const feature of features) {
      const { name, network } = feature;
      for (const [phaseWeight, size] of feature.phaseWeights ?? []) phaseWeights.add(`${name}.${phaseWeight}`, size);
      if (network) embeddings.add(`${name}.EMBEDDINGS`, network.slots.length * SLOT_TERMS * DETECTORS);
    }
    this.firstEmbedding = weights.end * RANK;
    this.firstStaticWeight = this.firstEmbedding + embeddings.end;
    for (const { name, staticWeights } of features)
      if (staticWeights) embeddings.add(`${name}.STATIC_WEIGHTS`, staticWeights);
    this.firstHiddenWeight = this.firstEmbedding + embeddings.end;
    this.firstPhaseWeight = this.firstHiddenWeight + HIDDEN * INPUT_COUNT;
    this.firstPhaseBias = this.firstPhaseWeight + phaseWeights.end * HIDDEN;
    this.parameterCount = this.firstPhaseBias + phaseWeights.end;
    this.mapMemory();
  }

  get sectionEnds(): number[] {
    return [
      this.firstEmbedding,
      this.firstHiddenWeight,
      this.firstPhaseWeight,
      this.firstPhaseBias,
      this.parameterCount,
    ];
  }

  /** Differs if the parameters would mean something else. */
  get hash(): number {
    const parts = [this.weights, this.embeddings, this.phaseWeights].map((region) => [...region.sizes]);
    const text = [
      RANK,
      HIDDEN,
      INPUT_COUNT,
      parts,
      this.features.flatMap(({ network }) => network?.slots ?? []),
    ].join();
    let hash = 0;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
  }

  addressOf(table: string): number {
    return this.memory.starts.get(table) as number;
  }

  private addGroup(feature: string, [part, size, weightOf = (index) => index]: Group): void {
    const name = `${feature}.${part}`;
    const numbers = Array.from({ length: size }, (_, index) => weightOf(index));
    const count = Math.max(...numbers) + 1;
    const first = this.weights.add(name, count);
    this.values.add(name, size);
    this.weightOf.push(...numbers.map((number) => first + number));
    this.mixOf.push(...Array(count).fill(this.phaseWeights.add(`${name}_MIX`, RANK)));
  }

  private mapMemory(): void {
    const { features, memory, thread } = this;
    // Rows of units must not straddle cache lines.
    const add = (region: Region, name: string, bytes: number): number => region.add(name, (bytes + 63) & -64);
    let entryCount = 0;
    for (const { name, entries } of features) {
      if (entries) add(memory, `${name}.ENTRIES`, 2 * entries);
      entryCount += entries ?? 0;
    }
    add(memory, "model.VALUES", 4 * this.values.end);
    add(memory, "model.PHASE_WEIGHTS", 4 * this.phaseWeights.end);
    add(memory, "model.EMBEDDINGS", 4 * this.embeddings.end);
    for (const { name, network, tables = [], threadTables = [] } of features) {
      for (const [table, bytes] of tables) add(memory, `${name}.${table}`, bytes);
      for (const [table, bytes] of threadTables) add(thread, `${name}.${table}`, bytes);
      if (!network) continue;
      add(memory, `${name}.SLOTS`, 2 * network.slots.length);
      add(memory, `${name}.BIASES`, 2 * DETECTORS * network.axes);
      add(memory, `${name}.OUTPUTS`, 2 * DETECTORS * network.axes);
      add(memory, `${name}.ROWS`, network.axes * network.slots.length * CODES * UNITS);
    }
    add(memory, "model.RECIPE", RECIPE_ITEM_BYTES * RECIPE_ITEMS_PER_ENTRY * entryCount);
  }
}
