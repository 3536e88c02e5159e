import { Region, type Shape } from "@slidewise/beam/training";

/** In the trainer's memory the search comes first, and the gradient's sums follow. */
export const SEARCH_BYTES = 2 ** 26;

/** The sums mirror the model's tables, with a float for each float, int16 entry or int8 unit. */
export function sumsOf({ memory }: Shape): Region {
  const sums = new Region(SEARCH_BYTES);
  sums.add("model.FLOAT_SUMS", memory.end);
  sums.add("model.ENTRY_SUMS", 2 * memory.end);
  sums.add("model.UNIT_SUMS", 4 * memory.end);
  sums.add("model.SCRATCH", 2 ** 17);
  return sums;
}
