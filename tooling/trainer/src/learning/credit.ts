// What one won game teaches. The loss is the cross-entropy of each layer's belief against its credit.
import type { Random } from "@slidewise/core";

/** The softmax of a layer's negated scores, in place: the share of the layer that the evaluation gives each node. */
export function beliefOf(scores: Float32Array): Float32Array {
  let least = Infinity;
  for (let index = 0; index < scores.length; index++) least = Math.min(least, scores[index]);
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    scores[index] = Math.exp(least - scores[index]);
    total += scores[index];
  }
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
  return scores;
}

/**
 * Credit flows back from the goal: a node deserves its children's credit, mixed with the belief in them. It fades into
 * belief over about `horizon` layers. To credit the winning line alone would be noisier.
 */
export function creditParents(
  parents: Float32Array,
  parentOf: Int32Array,
  credit: Float32Array,
  belief: Float32Array,
  horizon: number,
): void {
  for (let index = 0; index < parentOf.length; index++) {
    parents[parentOf[index]] += credit[index] + (belief[index] - credit[index]) / horizon;
  }
}

/** The loss's gradient by the nodes' scores is credit less belief. It is added to `owed` too. */
export function amountsOf(credit: Float32Array, belief: Float32Array, owed: Float32Array): Float32Array {
  const amounts = new Float32Array(belief.length);
  for (let index = 0; index < amounts.length; index++) {
    amounts[index] = credit[index] - belief[index];
    owed[index] += amounts[index];
  }
  return amounts;
}

/** Hands the nodes' amounts on to their parents. */
export function sumByParent(amounts: Float32Array, parentOf: Int32Array, parentCount: number): Float32Array {
  const sums = new Float32Array(parentCount);
  for (let index = 0; index < parentOf.length; index++) sums[parentOf[index]] += amounts[index];
  return sums;
}

/** The `amounts` sum to 0. About `count` nodes of each sign, drawn in proportion, stand for all. */
export function forEachSample(
  amounts: Float32Array,
  count: number,
  random: Random,
  visit: (index: number, amount: number) => void,
): void {
  let total = 0;
  for (let index = 0; index < amounts.length; index++) total += Math.max(0, amounts[index]);
  if (total < 1e-3) return;
  const share = total / count;
  for (const sign of [1, -1]) {
    let passed = (random(1024) + 0.5) / 1024;
    for (let index = 0; index < amounts.length; index++) {
      passed += Math.max(0, sign * amounts[index]) / share;
      if (passed < 1) continue;
      visit(index, sign * Math.floor(passed) * share);
      passed %= 1;
    }
  }
}
