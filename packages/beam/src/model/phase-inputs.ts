// A beam compares only the positions of one layer, and those are much alike. So what they share, the board's shape
// and how far the solve has come, is read once off the leader and chooses the weights for all of them.
import { HOLE } from "../kernel/codes.ts";
import type { Frame, Position } from "../kernel/frame.ts";

export const INPUT_COUNT = 32;

export interface PhaseInputs {
  readonly values: readonly number[];
  /** For the borders between rows, then between columns: the tiles that must cross each, over the most that any has. */
  readonly loads: readonly (readonly number[])[];
}

/** Each knee is about the most that a 10x10 reaches. Past it an input grows so slowly that a 32x32 adds under 1. */
function bounded(value: number, knee: number): number {
  return value > knee ? knee + Math.log1p(4 * (value - knee)) / 4 : value;
}

/** `nearest` has, for each tile of the position, the nearest home with its label. `distance` is the evaluator's. */
export function phaseInputsOf(frame: Frame, position: Position, nearest: Position, distance: number): PhaseInputs {
  const { grid, height, width, denseIndices, homes, twins } = frame;
  const taken = denseIndices.filter((dense) => position[dense] !== HOLE);
  const mean = (value: (dense: number) => number | boolean): number =>
    taken.reduce((sum, dense) => sum + Number(value(dense)), 0) / taken.length;
  const meanLines = (ends: Position, axis: number): number =>
    mean((dense) => Math.abs(grid.lineOf(ends[dense], axis) - grid.lineOf(dense, axis)));
  const crossingsOf = (axis: number): number[] => {
    const counts = Array<number>((axis ? height : width) - 1).fill(0);
    for (const dense of taken) {
      const [from, to] = [grid.lineOf(dense, axis), grid.lineOf(position[dense], axis)];
      for (let line = Math.min(from, to); line < Math.max(from, to); line++) counts[line]++;
    }
    return counts;
  };

  const progress = Math.sqrt(distance);
  const twinning = bounded(homes.reduce((sum, home) => sum + Math.log(twins[home].length), 0) / homes.length, 4.6);
  const crossings = [1, 0].map(crossingsOf);
  const peaks = crossings.map((counts) => Math.max(1, ...counts));
  const [rowPeak, columnPeak] = peaks;
  const values = [
    1,
    ...[0.3, 0.7, 1.1, 1.5, 1.9, 2.3].map((knot) => Math.max(0, 1 - Math.abs(progress - knot) / 0.4)),
    bounded(progress - 1.2, 1.6),
    ...[1, 0].flatMap((axis) =>
      [position, nearest].map((ends) => bounded(Math.sqrt(meanLines(ends, axis)) - 0.8, 1.4)),
    ),
    2 * mean((dense) => nearest[dense] !== dense) - 1,
    ...[1, grid.denseStride].map(
      (step) => 2 * mean((dense) => position[dense + step] === position[dense] + step) - 0.5,
    ),
    bounded(Math.log(1 + progress * progress * denseIndices.length) / 2 - 1.8, 1.6),
    ...[2, 3, 4, 5].map((side) => Number(height === side)),
    bounded((height - 5) / 3, 1.7),
    bounded((width - 7) / 3, 1),
    bounded(Math.log(width / height), 1.7),
    twinning - 1,
    frame.turned ? Math.sqrt(twinning) : 0,
    frame.turned ? 0 : Math.sqrt(twinning),
    Math.exp(-5 * twinning),
    Math.max(0, twinning - 1.7),
    Math.log(rowPeak / columnPeak) / 2,
    Math.max(rowPeak, columnPeak) / (1 + progress * progress * Math.sqrt(denseIndices.length) * 2) - 0.6,
    bounded(rowPeak / width / 3, 2.2),
    bounded(columnPeak / height / 3, 2.2),
  ];
  return {
    values,
    loads: crossings.map((counts, axis) => counts.map((count) => count / peaks[axis])),
  };
}
