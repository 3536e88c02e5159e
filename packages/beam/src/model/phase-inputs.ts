// A beam compares only the positions of one layer, and those are much alike. So what they share, the board's shape
// and how far the solve has come, is read once off the leader and chooses the weights for all of them.
import { columnOf, type Frame, type Position, rowOf } from "../kernel/frame.ts";
import { DENSE_BITS, DENSE_STRIDE, HOLE } from "../kernel/grid.ts";

export const INPUT_COUNT = 32;

export interface PhaseInputs {
  readonly values: readonly number[];
  /** For the borders between rows, then between columns: the tiles that must cross each, over the most that any has. */
  readonly loads: readonly (readonly number[])[];
}

function stepsBetween(a: number, b: number): number {
  return Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
}

/** The tiles' mean of two distances: to their homes, and to the nearest homes with their labels. */
export function distanceOf({ denseIndices }: Frame, nearest: Uint8Array, position: Position): number {
  let sum = 0;
  for (const dense of denseIndices) {
    const home = position[dense];
    if (home !== HOLE) sum += stepsBetween(home, dense) + stepsBetween(nearest[(home << DENSE_BITS) + dense], dense);
  }
  return sum / 2 / denseIndices.length;
}

export function phaseInputsOf(frame: Frame, nearest: Uint8Array, position: Position): PhaseInputs {
  const { height, width, denseIndices, homes, twins } = frame;
  const taken = denseIndices.filter((dense) => position[dense] !== HOLE);
  const mean = (value: (dense: number, home: number) => number | boolean): number =>
    taken.reduce((sum, dense) => sum + Number(value(dense, position[dense])), 0) / taken.length;
  const twinOf = (dense: number, home: number): number => nearest[(home << DENSE_BITS) + dense];

  const progress = Math.sqrt(distanceOf(frame, nearest, position));
  const twinning = homes.reduce((sum, home) => sum + Math.log(twins[home].length), 0) / homes.length;
  const crossings = [crossingsOf(taken, position, rowOf, height), crossingsOf(taken, position, columnOf, width)];
  const peaks = crossings.map((counts) => Math.max(1, ...counts));
  const [rowPeak, columnPeak] = peaks;
  const values = [
    1,
    ...[0.3, 0.7, 1.1, 1.5, 1.9, 2.3].map((knot) => Math.max(0, 1 - Math.abs(progress - knot) / 0.4)),
    progress - 1.2,
    ...[rowOf, columnOf].flatMap((lineOf) => [
      Math.sqrt(mean((dense, home) => Math.abs(lineOf(home) - lineOf(dense)))) - 0.8,
      Math.sqrt(mean((dense, home) => Math.abs(lineOf(twinOf(dense, home)) - lineOf(dense)))) - 0.8,
    ]),
    2 * mean((dense, home) => twinOf(dense, home) !== dense) - 1,
    ...[1, DENSE_STRIDE].map((step) => 2 * mean((dense, home) => position[dense + step] === home + step) - 0.5),
    Math.log(1 + progress * progress * denseIndices.length) / 2 - 1.8,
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
    Math.max(rowPeak, columnPeak) / (1 + progress * progress * Math.sqrt(denseIndices.length) * 2) - 0.6,
    rowPeak / width / 3,
    columnPeak / height / 3,
  ];
  return { values, loads: crossings.map((counts, axis) => counts.map((count) => count / peaks[axis])) };
}

/** How many tiles must cross between each line and the next. */
function crossingsOf(
  taken: readonly number[],
  position: Position,
  lineOf: (dense: number) => number,
  lines: number,
): number[] {
  const counts = Array<number>(lines - 1).fill(0);
  for (const dense of taken) {
    const [from, to] = [lineOf(dense), lineOf(position[dense])];
    for (let line = Math.min(from, to); line < Math.max(from, to); line++) counts[line]++;
  }
  return counts;
}
