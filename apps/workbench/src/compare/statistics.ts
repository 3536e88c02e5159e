import { sum } from "../run/collections.ts";

/** Student's t at 97.5% for 1 to 5 degrees of freedom, where the series below is too rough. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571];

/**
 * `ratioInterval([10, 20, 30], [11, 21, 33])` is a 95% interval for the second total over the first.
 *
 * It is the paired ratio estimator's, with Student's t. There is none for a single pair or a first total of 0.
 */
export function ratioInterval(first: readonly number[], second: readonly number[]): [number, number] | null {
  const count = first.length;
  const total = sum(first);
  if (count < 2 || total === 0) return null;
  const ratio = sum(second) / total;
  const variance = sum(second.map((score, index) => (score - ratio * first[index]) ** 2)) / (count - 1);
  const margin = (studentT(count - 1) * Math.sqrt(variance * count)) / total;
  return [Math.max(0, ratio - margin), ratio + margin];
}

function studentT(freedom: number): number {
  // The Cornish-Fisher series about the normal quantile.
  return SMALL_T[freedom - 1] ?? 1.95996 + 2.37227 / freedom + 2.8225 / freedom ** 2 + 2.55585 / freedom ** 3;
}
