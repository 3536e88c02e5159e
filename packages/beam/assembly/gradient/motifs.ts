// Each motif sums its own amounts, and hands them to its weights once for each step of the optimiser.
import { partCountOf, weightOfPart } from "../evaluation/motif-numbering";
import { motifs } from "../model.generated";
import { add, sumOfFloat, sumOfUnit, tracedAmount } from "./sums";

/** `gain` is the address of the dial that scales the motif's `weight`. */
export function traceMotif(motif: i32, gain: i32, weight: f32): void {
  inline.always(add(sumOfUnit(motifs.MEMO + motif), tracedAmount() * load<f32>(gain)));
  inline.always(add(sumOfFloat(gain), tracedAmount() * weight));
}

export function foldRows(): void {
  for (let motif = 0; motif < motifs.MEMO_SIZE; motif++) {
    const sum = inline.always(sumOfUnit(motifs.MEMO + motif));
    const amount = load<f32>(sum);
    if (amount === 0) continue;
    store<f32>(sum, 0);
    for (let part = 0; part < partCountOf(motif); part++) add(sumOfFloat(weightOfPart(motif, part)), amount);
  }
}
