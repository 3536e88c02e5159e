import { type Board, isSolved, legalMoves, slide } from "@slidewise/core";

/** `[...layersFrom(board)][3]` holds the boards 3 moves away. Naive on purpose: it uses only core's move generator. */
export function* layersFrom(start: Board): Generator<Board[], void, void> {
  const keyOf = (board: Board): string => String.fromCharCode(...board.tiles);
  const seen = new Set([keyOf(start)]);
  for (let layer = [start]; layer.length > 0; ) {
    yield layer;
    const next: Board[] = [];
    for (const board of layer) {
      for (const cell of legalMoves(board)) {
        const child = slide(board, cell);
        if (seen.size < seen.add(keyOf(child)).size) next.push(child);
      }
    }
    layer = next;
  }
}

/** `optimumOf(boardOf("hot _at"))` is 5. For tiny or nearly solved boards; `Infinity` if there is no solution. */
export function optimumOf(board: Board): number {
  let depth = 0;
  for (const layer of layersFrom(board)) {
    if (layer.some(isSolved)) return depth;
    depth++;
  }
  return Infinity;
}
