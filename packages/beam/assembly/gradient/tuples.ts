// Each tuple sums its own amounts, and hands them to its weights once for each step of the optimiser.
import { partCountOf, weightOfPart } from "../evaluation/tuple-numbering";
import { tuples } from "../model.generated";
import { add, sumOfFloat, sumOfUnit, tracedAmount } from "./sums";

/** `gain` is the address of the phase weight that scales the tuple's `weight`. */
export function traceTuple(tuple: i32, gain: i32, weight: f32): void {
  inline.always(add(sumOfUnit(tuples.MEMO + tuple), tracedAmount() * load<f32>(gain)));
  inline.always(add(sumOfFloat(gain), tracedAmount() * weight));
}

export function foldRows(): void {
  for (let tuple = 0; tuple < tuples.MEMO_SIZE; tuple++) {
    const sum = inline.always(sumOfUnit(tuples.MEMO + tuple));
    const amount = load<f32>(sum);
    if (amount === 0) continue;
    store<f32>(sum, 0);
    for (let part = 0; part < partCountOf(tuple); part++) add(sumOfFloat(weightOfPart(tuple, part)), amount);
  }
}
