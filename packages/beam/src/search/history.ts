/** The links of every layer so far. A link holds the index of a node's parent, and the cell clicked to reach it. */
export class History {
  private readonly links: Int32Array;
  private readonly cellBits: number;
  /** Where each layer starts, and where the next one will. */
  private readonly starts: number[] = [0];

  constructor(links: Int32Array, cellBits: number) {
    this.links = links;
    this.cellBits = cellBits;
  }

  linkOf(parent: number, cell: number): number {
    return (parent << this.cellBits) | cell;
  }

  parentOf(link: number): number {
    return link >>> this.cellBits;
  }

  cellOf(link: number): number {
    return link & ((1 << this.cellBits) - 1);
  }

  get depth(): number {
    return this.starts.length - 1;
  }

  layer(index: number): Int32Array {
    return this.links.subarray(this.starts[index], this.starts[index + 1]);
  }

  /** The address for the next layer's links, or undefined if `count` do not fit. */
  reserve(count: number): number | undefined {
    const isFull = (): boolean => this.starts[this.depth] + count > this.links.length;
    if (isFull()) this.dropDeadEnds();
    return isFull() ? undefined : this.links.byteOffset + 4 * this.starts[this.depth];
  }

  commit(count: number): void {
    this.starts.push(this.starts[this.depth] + count);
  }

  /** The cells clicked on the way to a node of the last layer. */
  lineTo(node: number): number[] {
    const line: number[] = [];
    for (let layer = this.depth - 1, index = node; layer >= 0; layer--) {
      const link = this.links[this.starts[layer] + index];
      line.push(this.cellOf(link));
      index = this.parentOf(link);
    }
    return line.reverse();
  }

  /** Keeps only the last layer's ancestors. A few dozen layers back, those are a handful. */
  private dropDeadEnds(): void {
    const counts = this.starts.slice(1).map((end, index) => end - this.starts[index]);
    for (let index = this.depth - 1; index > 0; index--) {
      const children = this.layer(index).subarray(0, counts[index]);
      const parents = this.layer(index - 1);
      const newIndex = new Int32Array(parents.length);
      for (let child = 0; child < children.length; child++) newIndex[this.parentOf(children[child])] = 1;
      let kept = 0;
      for (let parent = 0; parent < parents.length; parent++) {
        if (!newIndex[parent]) continue;
        parents[kept] = parents[parent];
        newIndex[parent] = kept++;
      }
      for (let child = 0; child < children.length; child++) {
        children[child] = this.linkOf(newIndex[this.parentOf(children[child])], this.cellOf(children[child]));
      }
      counts[index - 1] = kept;
    }
    let end = 0;
    counts.forEach((count, index) => {
      this.links.copyWithin(end, this.starts[index], this.starts[index] + count);
      this.starts[index] = end;
      end += count;
    });
    this.starts[counts.length] = end;
  }
}
