/** A binary heap of numbers, with a fixed capacity. */
export class MinHeap {
  size = 0;
  private readonly values: Float64Array;

  constructor(capacity: number) {
    this.values = new Float64Array(capacity);
  }

  push(value: number): void {
    this.rise(this.size++, value);
  }

  /** The heap must not be empty. */
  pop(): number {
    const { values } = this;
    const least = values[0];
    const size = --this.size;
    // The last value belongs near the bottom, so the hole sinks all the way before it is filled.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (values[child + 1] < values[child]) child++;
      values[hole] = values[child];
      hole = child;
    }
    this.rise(hole, values[size]);
    return least;
  }

  private rise(from: number, value: number): void {
    const { values } = this;
    let hole = from;
    for (let parent = (hole - 1) >> 1; hole > 0 && values[parent] > value; parent = (hole - 1) >> 1) {
      values[hole] = values[parent];
      hole = parent;
    }
    values[hole] = value;
  }
}
