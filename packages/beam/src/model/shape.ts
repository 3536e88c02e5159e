// Derives from a list of features where everything lies: among the parameters, and in the kernel's memory.
import { CODES } from "../kernel/grid.ts";
import { FIXED_END, LESSONS_END } from "../kernel/layout.ts";
import type { Feature, Part } from "./feature.ts";
import { INPUT_COUNT } from "./situation.ts";
import { DETECTORS, RECIPE_ITEM_BYTES, SLOT_TERMS, UNITS } from "./sizes.ts";

/** A weight has this many factors, and the situation says how its group mixes them. */
export const RANK = 8;
export const HIDDEN = 32;
/** Most entries lie between a board's rows and get none. The kernel checks that the rest fit. */
const RECIPE_ITEMS_PER_ENTRY = 1.5;

/** Parts laid end to end. */
export class Region {
  readonly parts: Part[] = [];
  readonly starts = new Map<string, number>();
  end: number;

  constructor(start = 0) {
    this.end = start;
  }

  add(name: string, size: number): number {
    this.parts.push([name, size]);
    this.starts.set(name, this.end);
    this.end += size;
    return this.end - size;
  }
}

/** The parameters are, in order: the weights' factors, the networks' embeddings, the catalogues, and the situation's two layers. */
export class Shape {
  readonly features: readonly Feature[];
  readonly weights = new Region();
  /** The catalogues are kept with these. */
  readonly embeddings = new Region();
  /** What the situation sets. The mixes of the groups come first, then the slopes of the trends. */
  readonly dials = new Region();
  readonly memory = new Region(FIXED_END);
  readonly thread = new Region(LESSONS_END);
  /** By weight: its group's first mix among the dials. */
  readonly mixOf: number[] = [];
  readonly firstWeightOf = new Map<Part, number>();
  readonly firstSlope: number;
  readonly firstEmbedding: number;
  readonly firstCatalogue: number;
  readonly firstHiddenWeight: number;
  readonly firstDialWeight: number;
  readonly firstDialBias: number;
  readonly parameterCount: number;

  constructor(features: readonly Feature[]) {
    const { weights, embeddings, dials } = this;
    this.features = features;
    // Weight 0 stays 0, for an item of the recipe that needs only one.
    this.addGroup("model", ["NOTHING", 1]);
    for (const { name, groups = [] } of features) for (const group of groups) this.addGroup(name, group);
    this.firstSlope = dials.end;
    for (const { name, trends = [] } of features) for (const [trend] of trends) dials.add(`${name}.${trend}`, 1);
    for (const kind of ["BIAS_DIALS", "OUTPUT_DIALS"]) {
      for (const { name, network } of features) if (network) dials.add(`${name}.${kind}`, network.axes * DETECTORS);
    }
    for (const feature of features) {
      const { name, network } = feature;
      for (const [dial, size] of feature.dials ?? []) dials.add(`${name}.${dial}`, size);
      if (network) embeddings.add(`${name}.EMBEDDINGS`, network.slots.length * SLOT_TERMS * DETECTORS);
    }
    this.firstEmbedding = weights.end * RANK;
    this.firstCatalogue = this.firstEmbedding + embeddings.end;
    for (const { name, catalogue } of features) if (catalogue) embeddings.add(`${name}.CATALOGUE`, catalogue);
    this.firstHiddenWeight = this.firstEmbedding + embeddings.end;
    this.firstDialWeight = this.firstHiddenWeight + HIDDEN * INPUT_COUNT;
    this.firstDialBias = this.firstDialWeight + dials.end * HIDDEN;
    this.parameterCount = this.firstDialBias + dials.end;
    this.mapMemory();
  }

  get sectionEnds(): number[] {
    return [this.firstEmbedding, this.firstHiddenWeight, this.firstDialWeight, this.firstDialBias, this.parameterCount];
  }

  /** Differs if the parameters would mean something else. */
  get hash(): number {
    const parts = [this.weights, this.embeddings, this.dials].map((region) => region.parts);
    const text = [RANK, HIDDEN, INPUT_COUNT, parts, this.features.map(({ network }) => network?.slots)].join();
    let hash = 0;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
  }

  addressOf(table: string): number {
    return this.memory.starts.get(table) as number;
  }

  private addGroup(feature: string, group: Part): void {
    const [name, size] = group;
    this.firstWeightOf.set(group, this.weights.add(`${feature}.${name}`, size));
    this.mixOf.push(...Array(size).fill(this.dials.add(`${feature}.${name}_MIX`, RANK)));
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
    add(memory, "model.VALUES", 4 * this.weights.end);
    add(memory, "model.DIALS", 4 * this.dials.end);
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
