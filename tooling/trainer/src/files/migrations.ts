// The shapes of earlier versions of weights and checkpoints, in today's terms. Their parameters lie as they did.
import * as v from "valibot";
import { Sizes, StoredShape } from "./stored-shape.ts";

const WEIGHTS = {
  "model.NOTHING": 1,
  "shift.SHIFT": 100,
  "shift.NEAREST_SHIFT": 100,
  "shift.ALONG_TWINS": 50,
  "shift.ROW_SPAN": 110,
  "shift.COLUMN_SPAN": 110,
  "shift.AWAY": 36,
  "shift.WRONG_LABEL": 36,
  "neighbours.GAP": 180,
  "neighbours.NEAREST_GAP": 72,
  "partners.GAP": 180,
  "partners.TWIN_GAP": 72,
  "lines.SECOND_GAP": 72,
  "lines.NEAREST_SECOND_GAP": 72,
  "lines.THIRD_GAP": 72,
  "blank.ZONE": 72,
  "parity.REPAIR": 16,
};
const TRENDS = [
  "shift.power",
  "shift.square",
  "shift.rows",
  "shift.columns",
  "shift.nearest",
  "shift.nearestSquare",
  "neighbours.rows",
  "neighbours.columns",
  "neighbours.miss",
  "partners.rows",
  "partners.columns",
  "partners.miss",
  "parity.root",
  "crossings.rows",
  "crossings.busiestRows",
  "crossings.columns",
  "crossings.busiestColumns",
];

/** Version 1 names no shape, since all its files had this one. */
const VERSION_1_SHAPE = {
  weights: WEIGHTS,
  embeddings: { "blocks.EMBEDDINGS": 3072, "window.EMBEDDINGS": 19968 },
  dials: {
    ...Object.fromEntries(Object.keys(WEIGHTS).map((group) => [`${group}_MIX`, 8])),
    ...Object.fromEntries(TRENDS.map((trend) => [trend, 1])),
    "blocks.BIAS_DIALS": 16,
    "window.BIAS_DIALS": 32,
    "blocks.OUTPUT_DIALS": 16,
    "window.OUTPUT_DIALS": 32,
    "blocks.EDGES": 96,
  },
};

const Version2Shape = v.object({ weights: Sizes, embeddings: Sizes, dials: Sizes });

const RENAMED: Readonly<Record<string, string>> = {
  BIAS_DIALS: "BIAS_WEIGHTS",
  OUTPUT_DIALS: "OUTPUT_WEIGHTS",
  CATALOGUE: "STATIC_WEIGHTS",
  quartets: "goalBlocks",
  finale: "cornerPairs",
  motifs: "tuples",
  tenants: "occupants",
};

function renamed(sizes: Record<string, number>): Record<string, number> {
  const today = (name: string): string => name.replace(/[^.]+/g, (word) => RENAMED[word] ?? word);
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [today(name), size]));
}

/** Throws if `stored` is not a shape of that version. */
export function migratedShape(version: number, stored: unknown): StoredShape {
  if (version > 2) return v.parse(StoredShape, stored);
  const { weights, embeddings, dials } = version === 2 ? v.parse(Version2Shape, stored) : VERSION_1_SHAPE;
  return {
    metric: "quartets.EMBEDDINGS" in embeddings ? "tiles" : "slides",
    rank: 8,
    hidden: 32,
    inputs: 32,
    weights: renamed(weights),
    embeddings: renamed(embeddings),
    phaseWeights: renamed(dials),
  };
}
