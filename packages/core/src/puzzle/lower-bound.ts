import { BLANK, type Board, distanceBetween, goalOf } from "./board.ts";

/** Where one label's tiles are, and where they are to end. In a stage, some may have no home. */
interface Label {
  readonly cells: number[];
  readonly homes: number[];
}

/** Rows or columns: which line a cell is in, and how far along it. */
interface Axis {
  readonly lines: number;
  lineOf(cell: number): number;
}

/**
 * No solution costs less than `lowerBoundOf(board)`, in the board's metric. It does not search: O(n²) in the cells at
 * worst. In `tiles` it is the Manhattan distance with linear conflicts, and in `slides` it counts the traffic over the
 * busiest border between two rows and two columns.
 */
export function lowerBoundOf(board: Board): number {
  const { height, width, tiles } = board;
  const goal = goalOf(board).tiles;
  const labels = labelsOf(tiles, goal);
  const axes: Axis[] = [
    { lines: height, lineOf: (cell) => Math.floor(cell / width) },
    { lines: width, lineOf: (cell) => cell % width },
  ];
  // Between two steps of one tile, the blank needs two moves to get round it.
  const escort = Math.max(0, 3 * longestTrip(labels, width) - 2);
  const traffic = axes.map((axis) => trafficOf(labels, axis));

  if (board.metric === "tiles") {
    const steps = traffic.flat(2).reduce((sum, crossings) => sum + crossings, 0);
    const bound = Math.max(escort, steps + 2 * (givingWay(labels, axes[0]) + givingWay(labels, axes[1])));
    if (!goal.includes(BLANK)) return bound;
    // Each move takes the blank to a cell of the other colour.
    return bound + ((bound + distanceBetween(width, tiles.indexOf(BLANK), goal.indexOf(BLANK))) % 2);
  }
  // A slide takes at most one tile over each border, all one way, and a shortest solution alternates axes.
  const [vertical, horizontal] = traffic.map(([forward, back]) => Math.max(...forward) + Math.max(...back));
  return Math.max(escort, vertical + horizontal, 2 * Math.max(vertical, horizontal) - 1);
}

function labelsOf(tiles: readonly number[], goal: readonly number[]): Label[] {
  const labels = new Map<number, Label>(tiles.map((tile) => [tile, { cells: [], homes: [] }]));
  labels.delete(BLANK);
  for (const [cell, tile] of tiles.entries()) {
    labels.get(tile)?.cells.push(cell);
    labels.get(goal[cell])?.homes.push(cell);
  }
  return [...labels.values()];
}

/** How many tiles must cross the border after each line: forward, and back. */
function trafficOf(labels: readonly Label[], { lines, lineOf }: Axis): [number[], number[]] {
  const [forward, back, surplus] = [0, 0, 0].map(() => Array<number>(lines).fill(0));
  for (const { cells, homes } of labels) {
    surplus.fill(0);
    for (const cell of cells) surplus[lineOf(cell)]++;
    for (const home of homes) surplus[lineOf(home)]--;
    for (let line = 0, flow = 0; line < lines; line++) {
      flow += surplus[line];
      // Tiles that no home needs may stay behind.
      forward[line] += Math.max(0, flow - (cells.length - homes.length));
      back[line] += Math.max(0, -flow);
    }
  }
  return [forward, back];
}

/** How many tiles that have no equal must leave their own line, to let others in it pass. */
function givingWay(labels: readonly Label[], { lines, lineOf }: Axis): number {
  const homesInLine = Array.from({ length: lines }, (): number[] => []);
  // Labels are listed in the order of their cells.
  for (const { cells, homes } of labels) {
    if (cells.length > 1 || homes.length === 0) continue;
    if (lineOf(cells[0]) === lineOf(homes[0])) homesInLine[lineOf(cells[0])].push(homes[0]);
  }
  return homesInLine.reduce((sum, homes) => sum + homes.length - longestRise(homes), 0);
}

function longestRise(values: readonly number[]): number {
  const lowestEnds: number[] = [];
  for (const value of values) {
    const above = lowestEnds.findIndex((end) => end > value);
    lowestEnds[above < 0 ? lowestEnds.length : above] = value;
  }
  return lowestEnds.length;
}

/** Some tile has at least this far to go, however equal tiles share out their homes. */
function longestTrip(labels: readonly Label[], width: number): number {
  let longest = 0;
  const stretch = (starts: readonly number[], ends: readonly number[]): void => {
    for (const start of starts) {
      while (!ends.some((end) => distanceBetween(width, start, end) <= longest)) longest++;
    }
  };
  for (const { cells, homes } of labels) {
    if (cells.length === homes.length) stretch(cells, homes);
    stretch(homes, cells);
  }
  return longest;
}
