import type { Timeline } from "./timeline.ts";

/** Steps a timeline forward by the clock. Above the screen's frame rate it takes several steps a frame. */
export class Player {
  movesPerSecond = 4;
  readonly #onChange: () => void;
  #leastSpeed = 0;
  #frame: number | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get playing(): boolean {
    return this.#frame !== undefined;
  }

  /** The speed in force, in moves a second. */
  get speed(): number {
    return Math.max(this.movesPerSecond, this.#leastSpeed);
  }

  play(timeline: Timeline, leastSpeed = 0): void {
    this.pause();
    this.#leastSpeed = leastSpeed;
    let previous: number | undefined;
    let owed = 1;
    const tick = (now: number): void => {
      // A hidden tab gets no frames, and must not leap ahead when it returns.
      owed += (Math.min(now - (previous ?? now), 250) / 1000) * this.speed;
      previous = now;
      const steps = Math.floor(owed);
      owed -= steps;
      timeline.seek(timeline.step + steps);
      this.#frame = timeline.step < timeline.moves.length ? requestAnimationFrame(tick) : undefined;
      if (steps > 0 || !this.playing) this.#onChange();
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }
}
