/** `costs[row][column]`, square, in whole numbers. */
export type Costs = readonly (readonly number[])[];

/** The cheapest way to give each row a column of its own, as the row that each column goes to. O(n³). */
export function hungarian(costs: Costs): number[] {
  const size = costs.length;
  const rowOf: number[] = costs.map(() => -1);
  // Prices keep every cost, less its row's and column's price, at zero or more, and at zero for the pairs made.
  const rowPrice = costs.map(() => 0);
  const columnPrice = costs.map(() => 0);

  for (let newRow = 0; newRow < size; newRow++) {
    // 1. Find the nearest free column. A taken column leads on to the row that would lose it.
    const distance = costs.map(() => Infinity);
    const cameFrom = costs.map(() => -1);
    const settled = costs.map(() => false);
    let column = -1;
    let reach = 0;
    for (let row = newRow; row >= 0; row = rowOf[column]) {
      let nearest = -1;
      for (let next = 0; next < size; next++) {
        if (settled[next]) continue;
        const through = reach + costs[row][next] - rowPrice[row] - columnPrice[next];
        if (through < distance[next]) {
          distance[next] = through;
          cameFrom[next] = column;
        }
        if (nearest < 0 || distance[next] < distance[nearest]) nearest = next;
      }
      column = nearest;
      reach = distance[column];
      settled[column] = true;
    }

    // 2. Reprice, so that the path to it costs nothing.
    rowPrice[newRow] += reach;
    for (let taken = 0; taken < size; taken++) {
      if (!settled[taken] || taken === column) continue;
      rowPrice[rowOf[taken]] += reach - distance[taken];
      columnPrice[taken] -= reach - distance[taken];
    }

    // 3. Shift each row on the path to its next column.
    for (; cameFrom[column] >= 0; column = cameFrom[column]) rowOf[column] = rowOf[cameFrom[column]];
    rowOf[column] = newRow;
  }
  return rowOf;
}
