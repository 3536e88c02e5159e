import { HOLE } from "../../src/kernel/codes";
import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { register } from "../geometry";
import { STRIDE } from "../grid";
import { potential } from "../model.generated";
import { stepOf, tileOn } from "../scratch";
import { stepGain as shiftGain } from "./shift";

const OVER_RELAXATION: f32 = 1.6;

export function prepare(): void {
  memory.fill(potential.HEIGHTS, 0, potential.HEIGHTS_SIZE);
}

function heightOf(cell: i32): f32 {
  return load<f32>(cell << 2, potential.HEIGHTS);
}

function addPull(cell: i32, force: f32): void {
  store<f32>(cell << 2, load<f32>(cell << 2, potential.PULLS) + force, potential.PULLS);
}

/** What the blank's step from `low` to the next cell costs, as the mean of the step and minus its reverse. */
function addEdge(scratch: i32, axis: i32, low: i32): void {
  const going = inline.always(tileOn(scratch, low, 0));
  const coming = inline.always(tileOn(scratch, low, stepOf(axis)));
  if (min(going, coming) <= HOLE) return;
  const gains = inline.always(shiftGain(scratch, axis, going, low) + shiftGain(scratch, axis, coming, low));
  inline.always(addPull(low, f32(-gains) / 2));
  inline.always(addPull(low + stepOf(axis), f32(gains) / 2));
}

function relax(): void {
  const height = register(HEIGHT);
  const width = register(WIDTH);
  for (let row = 1; row <= height; row++) {
    for (let column = 1, cell = row * STRIDE + 1; column <= width; column++, cell++) {
      // A wall's height stays 0, so it adds nothing.
      const around = inline.always(
        heightOf(cell - 1) + heightOf(cell + 1) + heightOf(cell - STRIDE) + heightOf(cell + STRIDE),
      );
      const exits = i32(row > 1) + i32(row < height) + i32(column > 1) + i32(column < width);
      const balanced = (around + load<f32>(cell << 2, potential.PULLS)) / f32(exits);
      const old = inline.always(heightOf(cell));
      store<f32>(cell << 2, old + OVER_RELAXATION * (balanced - old), potential.HEIGHTS);
    }
  }
}

/** It starts from the last heights, so a few sweeps follow a few moves. */
export function surveyLeader(scratch: i32, sweeps: i32): void {
  memory.fill(potential.PULLS, 0, 4 * (register(HEIGHT) + 2) * STRIDE);
  for (let first = STRIDE + 1, last = register(HEIGHT) * STRIDE + 1; first <= last; first += STRIDE) {
    for (let cell = first + register(WIDTH) - 1; cell >= first; cell--) {
      inline.always(addEdge(scratch, 0, cell));
      inline.always(addEdge(scratch, 1, cell));
    }
  }
  for (let sweep = 0; sweep < sweeps; sweep++) relax();
}

export function aroundBlank(_scratch: i32, cell: i32, _heading: i32): i32 {
  return i32(inline.always(heightOf(cell)));
}
