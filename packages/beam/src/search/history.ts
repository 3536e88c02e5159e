import { PADDED_BITS, PADDED_COUNT } from "../kernel/grid.ts";

/** A link holds the index of a node's parent, and the cell clicked to reach it. */
export const linkOf = (parent: number, cell: number): number => (parent << PADDED_BITS) | cell;
export const parentOfLink = (link: number): number => link >>> PADDED_BITS;
export const cellOfLink = (link: number): number => link & (PADDED_COUNT - 1);

/** The links of every layer so far. */
export class History {
  private readonly links: Int32Array;
  /** Where each layer starts, and where the next one will. */
  private readonly starts: number[] = [0];

  constructor(links: Int32Array) {
    this.links = links;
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
      line.push(cellOfLink(link));
      index = parentOfLink(link);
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
      for (let child = 0; child < children.length; child++) newIndex[parentOfLink(children[child])] = 1;
      let kept = 0;
      for (let parent = 0; parent < parents.length; parent++) {
        if (!newIndex[parent]) continue;
        parents[kept] = parents[parent];
        newIndex[parent] = kept++;
      }
      for (let child = 0; child < children.length; child++) {
        children[child] = linkOf(newIndex[parentOfLink(children[child])], cellOfLink(children[child]));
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
