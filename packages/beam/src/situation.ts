// A beam compares only the positions of one layer, and those are much alike. So what they share, the board's shape
// and how far the solve has come, is read once off the leader and chooses the weights for all of them.
import {
  COLUMN_SPAN,
  GAP,
  GAPS,
  NEAREST_SHIFT,
  REPAIR,
  REPAIR_LEVELS,
  REVERSE_GAP,
  ROW_SPAN,
  SHIFT,
} from "./features.ts";
import type { Frame } from "./frame.ts";
import { CELL_BITS, HOLE } from "./layout.ts";
import { gap, span } from "./numbering.ts";

export const INPUT_COUNT = 32;
export const TREND_COUNT = 17;

/** `feature` gains `amount` times the slope of `trend`. Trends carry what common features teach over to rare ones. */
export type TrendTerm = readonly [feature: number, trend: number, amount: number];

export interface Situation {
  readonly inputs: readonly number[];
  readonly trends: readonly TrendTerm[];
}

/** The tiles' mean of two distances: to their homes, and to the nearest homes with their labels. */
export function distanceOf({ cells, rowOf, columnOf }: Frame, nearest: Uint8Array, position: Uint8Array): number {
  let sum = 0;
  for (const cell of cells) {
    const home = position[cell];
    if (home === HOLE) continue;
    const twin = nearest[(home << CELL_BITS) + cell];
    sum += Math.abs(rowOf[home] - rowOf[cell]) + Math.abs(columnOf[home] - columnOf[cell]);
    sum += Math.abs(rowOf[twin] - rowOf[cell]) + Math.abs(columnOf[twin] - columnOf[cell]);
  }
  return sum / 2 / cells.length;
}

export function situationOf(frame: Frame, nearest: Uint8Array, position: Uint8Array): Situation {
  const { height, width, stride, cells, homes, rowOf, columnOf, twins } = frame;
  const tiles = cells.filter((cell) => position[cell] !== HOLE);
  const mean = (value: (cell: number, home: number) => number | boolean): number =>
    tiles.reduce((sum, cell) => sum + Number(value(cell, position[cell])), 0) / tiles.length;
  const twinOf = (cell: number, home: number): number => nearest[(home << CELL_BITS) + cell];

  const progress = Math.sqrt(distanceOf(frame, nearest, position));
  const twinning = homes.reduce((sum, home) => sum + Math.log(twins[home].length), 0) / homes.length;
  const crossings = [rowOf, columnOf].map((lineOf) => crossingsOf(tiles, position, lineOf));
  const [rowPeak, columnPeak] = crossings.map((counts) => Math.max(1, ...counts));
  const inputs = [
    1,
    ...[0.3, 0.7, 1.1, 1.5, 1.9, 2.3].map((knot) => Math.max(0, 1 - Math.abs(progress - knot) / 0.4)),
    progress - 1.2,
    ...[rowOf, columnOf].flatMap((lineOf) => [
      Math.sqrt(mean((cell, home) => Math.abs(lineOf[home] - lineOf[cell]))) - 0.8,
      Math.sqrt(mean((cell, home) => Math.abs(lineOf[twinOf(cell, home)] - lineOf[cell]))) - 0.8,
    ]),
    2 * mean((cell, home) => twinOf(cell, home) !== cell) - 1,
    2 * mean((cell, home) => position[cell + 1] === home + 1) - 0.5,
    2 * mean((cell, home) => position[cell + stride] === home + stride) - 0.5,
    Math.log(1 + progress * progress * cells.length) / 2 - 1.8,
    ...[2, 3, 4, 5].map((side) => Number(height === side)),
    (height - 5) / 3,
    (width - 7) / 3,
    Math.log(width / height),
    twinning - 1,
    frame.turned ? Math.sqrt(twinning) : 0,
    frame.turned ? 0 : Math.sqrt(twinning),
    Math.exp(-5 * twinning),
    Math.max(0, twinning - 1.7),
    Math.log(rowPeak / columnPeak) / 2,
    Math.max(rowPeak, columnPeak) / (1 + progress * progress * Math.sqrt(cells.length) * 2) - 0.6,
    rowPeak / width / 3,
    columnPeak / height / 3,
  ];
  const trends = [
    ...FIXED_TRENDS,
    ...crossingTrends(crossings[0].slice(0, height - 1), ROW_SPAN, 13),
    ...crossingTrends(crossings[1].slice(0, width - 1), COLUMN_SPAN, 15),
  ];
  return { inputs, trends };
}

/** How many tiles must cross between each line and the next. A move takes only one across, so the peak matters. */
function crossingsOf(tiles: readonly number[], position: Uint8Array, lineOf: Int8Array): number[] {
  const counts = Array<number>(9).fill(0);
  for (const cell of tiles) {
    const [from, to] = [lineOf[cell], lineOf[position[cell]]];
    for (let line = Math.min(from, to); line < Math.max(from, to); line++) counts[line]++;
  }
  return counts;
}

function crossingTrends(counts: readonly number[], firstFeature: number, trend: number): TrendTerm[] {
  const peak = Math.max(1, ...counts);
  const terms: TrendTerm[] = [];
  for (let from = 0; from < counts.length; from++) {
    let gentle = 0;
    let sharp = 0;
    for (let line = from; line < counts.length; line++) {
      const load = counts[line] / peak;
      gentle += load;
      sharp += load ** 6;
      const feature = firstFeature + span(from, line + 1);
      terms.push([feature, trend, gentle], [feature, trend + 1, sharp]);
    }
  }
  return terms;
}

function fixedTrends(): TrendTerm[] {
  const terms: TrendTerm[] = [];
  for (let shift = 0; shift < 100; shift++) {
    const [rows, columns] = [Math.floor(shift / 10), shift % 10];
    const squares = rows * rows + columns * columns;
    terms.push([SHIFT + shift, 0, squares ** 0.7], [SHIFT + shift, 1, squares / 4]);
    terms.push([SHIFT + shift, 2, rows], [SHIFT + shift, 3, columns]);
    terms.push([NEAREST_SHIFT + shift, 4, Math.sqrt(squares)], [NEAREST_SHIFT + shift, 5, squares / 4]);
  }
  for (const axis of [0, 1]) {
    for (let along = -7; along <= 7; along++) {
      for (let across = 0; across <= 5; across++) {
        const miss = Math.hypot(along - 1, across);
        const apart = axis * GAPS + gap(along, across);
        terms.push([GAP + apart, 6 + axis, miss && 0.5 + Math.min(3, miss)], [GAP + apart, 8, miss]);
        terms.push([REVERSE_GAP + apart, 9 + axis, miss && 0.5 + Math.min(3, miss)], [REVERSE_GAP + apart, 11, miss]);
      }
    }
  }
  for (let level = 1; level < REPAIR_LEVELS; level++) terms.push([REPAIR + level, 12, 3 * Math.sqrt(level)]);
  return terms;
}

const FIXED_TRENDS: readonly TrendTerm[] = fixedTrends();

/** Distance to the power 1.4 and a charge for parted neighbours: enough for an untrained beam to solve small boards. */
export const STARTING_SLOPES: readonly number[] = [0.25, 0, 0, 0, 0, 0, 0.12, 0.12, 0, 0, 0, 0, 0.1];
