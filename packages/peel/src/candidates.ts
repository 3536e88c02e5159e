/** The children of one step of a beam, in the order that a walk round the tree meets them. */
export class Candidates {
  size = 0;
  /** The place of its parent among the last step's survivors. */
  readonly parents: Int32Array;
  readonly blanks: Int32Array;
  /** What the tiles' places cost, and that plus the terrain and the pressure. Only differences matter. */
  readonly bases: Float64Array;
  readonly scores: Float32Array;
  readonly shortfalls: Int32Array;
  readonly hashes: Int32Array;
  /** Children with one mark are the same to the cut. */
  readonly marks: Int32Array;

  constructor(capacity: number) {
    this.parents = new Int32Array(capacity);
    this.blanks = new Int32Array(capacity);
    this.bases = new Float64Array(capacity);
    this.scores = new Float32Array(capacity);
    this.shortfalls = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.marks = new Int32Array(capacity);
  }
}

const BUCKETS = 256;

/** Chooses the survivors of a layer with a histogram, which keeps their order and needs no sort. */
export class Cut {
  /** The survivors' places in the layer. */
  readonly chosen: Int32Array;
  size = 0;
  /** The place of the best child in the layer. */
  best = 0;
  /** How far the worst survivor's score may be above the best's. */
  spread = Infinity;
  private readonly counts = new Int32Array(BUCKETS);
  private readonly seen: Int32Array;

  constructor(maxWidth: number) {
    this.chosen = new Int32Array(maxWidth);
    this.seen = new Int32Array(tableSizeFor(maxWidth));
  }

  /** Keeps at most `width` children, and the best of those with one mark. */
  choose({ size, scores, marks }: Candidates, width: number): void {
    const { counts, seen, chosen } = this;
    let best = 0;
    let highest = -Infinity;
    for (let child = 0; child < size; child++) {
      if (scores[child] < scores[best]) best = child;
      if (scores[child] > highest) highest = scores[child];
    }
    const lowest = scores[best];
    const scale = (BUCKETS - 1) / (Math.min(highest - lowest, 2 * this.spread + 1) + 1e-6);
    counts.fill(0);
    for (let child = 0; child < size; child++) counts[Math.min(BUCKETS - 1, (scores[child] - lowest) * scale) | 0]++;
    let last = 0;
    let room = width;
    while (last < BUCKETS - 1 && counts[last] < room) room -= counts[last++];

    const mask = tableSizeFor(width) - 1;
    seen.fill(0, 0, mask + 1);
    let kept = 0;
    for (let child = 0; child < size; child++) {
      const bucket = Math.min(BUCKETS - 1, (scores[child] - lowest) * scale) | 0;
      if (bucket > last || (bucket === last && room-- <= 0)) continue;
      let slot = (marks[child] >>> 8) & mask;
      while (seen[slot] !== 0 && marks[chosen[seen[slot] - 1]] !== marks[child]) slot = (slot + 1) & mask;
      if (seen[slot] !== 0) {
        if (scores[chosen[seen[slot] - 1]] <= scores[child]) continue;
        chosen[seen[slot] - 1] = -1;
      }
      chosen[kept++] = child;
      seen[slot] = kept;
    }
    this.size = 0;
    for (let place = 0; place < kept; place++) if (chosen[place] >= 0) chosen[this.size++] = chosen[place];
    this.best = best;
    this.spread = size > width ? (last + 1) / scale : Infinity;
  }
}

function tableSizeFor(width: number): number {
  return 2 << (32 - Math.clz32(width));
}
