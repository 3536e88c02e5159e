import { BLANK_HOME, FETCH_COST, HEIGHT, WIDTH } from "../../src/kernel/layout";
import { labelOf, register } from "../geometry";
import { DENSE_STRIDE, LONGEST_SIDE, STRIDE } from "../grid";
import { stragglers } from "../model.generated";
import { tileOn } from "../scratch";

/** A wrong cell counts as so many steps further off for each step that it lies nearer to the blank's home. */
const ORDER = 4;
const FAR = 1 << 14;

function stepsFrom(cell: i32): i32 {
  return load<u16>(cell << 1, stragglers.STEPS);
}

/** A distance transform, in one pass each way. */
export function surveyLeader(scratch: i32, _sweeps: i32): void {
  const height = register(HEIGHT);
  const width = register(WIDTH);
  const homeRow = register(BLANK_HOME) / DENSE_STRIDE;
  const homeColumn = register(BLANK_HOME) % DENSE_STRIDE;
  let least = FAR;
  for (let row = 1; row <= height; row++) {
    for (let column = 1, cell = row * STRIDE + 1; column <= width; column++, cell++) {
      const isWrong = labelOf(inline.always(tileOn(scratch, cell, 0))) !== labelOf(row * DENSE_STRIDE + column);
      let steps = isWrong ? ORDER * (2 * LONGEST_SIDE - abs(row - homeRow) - abs(column - homeColumn)) : FAR;
      least = min(least, steps);
      if (row > 1) steps = min(steps, stepsFrom(cell - STRIDE) + 1);
      if (column > 1) steps = min(steps, stepsFrom(cell - 1) + 1);
      store<u16>(cell << 1, steps, stragglers.STEPS);
    }
  }
  for (let row = height; row > 0; row--) {
    for (let column = width, cell = row * STRIDE + width; column > 0; column--, cell--) {
      let steps = stepsFrom(cell) - least;
      if (row < height) steps = min(steps, stepsFrom(cell + STRIDE) + 1);
      if (column < width) steps = min(steps, stepsFrom(cell + 1) + 1);
      store<u16>(cell << 1, steps, stragglers.STEPS);
    }
  }
}

export function aroundBlank(_scratch: i32, cell: i32, _heading: i32): i32 {
  return inline.always(stepsFrom(cell)) * register(FETCH_COST);
}
