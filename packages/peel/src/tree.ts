import type { Candidates, Cut } from "./candidates.ts";
import type { GatheringState } from "./gathering-state.ts";

/** Leaves of one depth, in the order of a walk: where each parts from the one before, and its moves from there. */
interface Tour {
  readonly forks: Int32Array;
  moves: Int32Array;
}

/**
 * The moves that lead to a beam's nodes. No board is copied: one position walks round the tree, so a node costs the same
 * on a board of any size, and lines that die out take no memory.
 */
export class Tree {
  /** The blank's cells from the start to the position as it stands. */
  readonly path: number[];
  /** The moves to the nodes that the next walk visits. */
  depth = 0;
  /** The moves that all leaves share. */
  trunk = 0;
  /** The moves down the tree in the last walk. */
  walked = 0;
  private readonly state: GatheringState;
  /** The path to the leaf that is being read. The position follows only if that has surviving children. */
  private readonly ahead: number[];
  private standing = 0;
  private old: Tour;
  private fresh: Tour;

  constructor(state: GatheringState, maxWidth: number) {
    this.state = state;
    this.path = [state.blank];
    this.ahead = [state.blank];
    [this.old, this.fresh] = [0, 1].map(() => ({ forks: new Int32Array(maxWidth), moves: new Int32Array(1024) }));
  }

  /**
   * Takes the position to each survivor, a child of the last walk's leaves, and makes those the leaves. `visit` gets
   * the survivor's place in the layer and among the survivors, and ends the walk for good by returning true.
   */
  walk({ parents, blanks }: Candidates, { chosen, size }: Cut, visit: (node: number, place: number) => boolean): void {
    const { path, ahead, state, depth, old, fresh } = this;
    let { standing } = this;
    let leaf = -1;
    let read = 0;
    let written = 0;
    let fork = this.trunk;
    this.trunk = depth;
    for (let place = 0; place < size; place++) {
      const node = chosen[place];
      // 1. Read the old tour up to the node's parent.
      while (leaf < parents[node]) {
        const parting = old.forks[++leaf];
        if (parting < fork && place > 0) fork = parting;
        for (let at = parting + 1; at < depth; at++) ahead[at] = old.moves[read++];
      }
      ahead[depth] = blanks[node];

      // 2. Take the position there, and write the way into the new tour.
      if (written + depth - fork > fresh.moves.length) fresh.moves = grown(fresh.moves, written + depth - fork);
      for (; standing > fork; standing--) state.slide(path[standing - 1]);
      while (standing < depth) {
        const padded = ahead[++standing];
        fresh.moves[written++] = path[standing] = padded;
        state.slide(padded);
      }
      fresh.forks[place] = fork;
      if (place > 0 && fork < this.trunk) this.trunk = fork;
      fork = depth - 1;
      if (visit(node, place)) break;
    }
    this.walked = written;
    this.standing = standing;
    this.depth++;
    this.old = fresh;
    this.fresh = old;
  }
}

function grown(values: Int32Array, needed: number): Int32Array {
  const larger = new Int32Array(2 * needed);
  larger.set(values);
  return larger;
}
