import type { Metric } from "@slidewise/core";

/** The numbers that the gathering was tuned to. Costs are in units of one tile's step toward its home. */
export interface Tuning {
  /** On each axis a tile costs its distance, plus `convex` times that to the `power`, plus `astray` unless it is 0. */
  readonly convex: number;
  readonly power: number;
  readonly astray: number;
  /** For each line between a tile and its block's window. */
  readonly outside: number;
  /** What the fetch cost counts for, and how much more after each move that brings the wanted tiles no nearer. */
  readonly pressure: number;
  readonly impatience: number;
  /** After this many such moves the beam keeps only nodes that differ in the fetch cost. */
  readonly patience: number;
  /** Moves between updates of the terrain, on a board of 400 cells. */
  readonly surveyEvery: number;
  /** The moves that do what one move of a single tile does. */
  readonly movesPerStep: number;
}

export const TUNINGS: Record<Metric, Tuning> = {
  tiles: {
    convex: 0.15,
    power: 2.2,
    astray: -0.3,
    outside: 0.7,
    pressure: 0.12,
    impatience: 0.003,
    patience: 60,
    surveyEvery: 12,
    movesPerStep: 1,
  },
  slides: {
    convex: 0.4,
    power: 2.4,
    astray: -0.3,
    outside: 1.5,
    pressure: 0.3,
    impatience: 0.04,
    patience: 15,
    surveyEvery: 2,
    movesPerStep: 0.3,
  },
};
