/**
 * The order in which cells are filled, as lines: each time the first row or column of what is left, whichever is
 * shorter. The last line is the final square's three tiles.
 */
export function peelLines(height: number, width: number, rowsFirst: boolean): number[][] {
  const lines: number[][] = [];
  let top = 0;
  let left = 0;
  while (height - top > 2 || width - left > 2) {
    const rows = height - top;
    const columns = width - left;
    const corner = top * width + left;
    if (rows > columns || (rows === columns && rowsFirst)) {
      lines.push(Array.from({ length: columns }, (_, index) => corner + index));
      top++;
    } else {
      lines.push(Array.from({ length: rows }, (_, index) => corner + index * width));
      left++;
    }
  }
  const corner = top * width + left;
  return [...lines, [corner, corner + 1, corner + width]];
}

/**
 * The next cells to fill once the first `done` are: about `size` of them.
 * A group never leaves one cell of a line, which would be a dead end, nor splits the final square.
 */
export function nextGroup(lines: readonly number[][], done: number, size: number): number[] {
  const order = lines.flat();
  let end = done + size;
  let lineEnd = 0;
  for (const line of lines) {
    lineEnd += line.length;
    if (end === lineEnd - 1) end++;
  }
  return order.slice(done, end > order.length - 3 ? order.length : end);
}
