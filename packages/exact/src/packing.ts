/** How a position fits in a few words, each label in the fewest bits. */
export interface Packing {
  readonly words: number;
  readonly labelMask: number;
  readonly wordOf: Int32Array;
  readonly shiftOf: Int32Array;
  pack(tiles: ArrayLike<number>): Int32Array;
}

export function packingOf(cells: number, largestLabel: number): Packing {
  const labelBits = 32 - Math.clz32(largestLabel);
  const perWord = Math.floor(32 / labelBits);
  const words = Math.ceil(cells / perWord);
  const wordOf = Int32Array.from({ length: cells }, (_, cell) => cell / perWord);
  const shiftOf = wordOf.map((_, cell) => (cell % perWord) * labelBits);
  function pack(tiles: ArrayLike<number>): Int32Array {
    const packed = new Int32Array(words);
    for (let cell = 0; cell < tiles.length; cell++) packed[wordOf[cell]] |= tiles[cell] << shiftOf[cell];
    return packed;
  }
  return { words, labelMask: 2 ** labelBits - 1, wordOf, shiftOf, pack };
}
