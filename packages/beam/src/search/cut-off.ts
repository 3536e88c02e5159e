import * as L from "../kernel/layout.ts";
import { CHILD_BYTES, CHILD_COST, CHILD_SCORE, SCORE_ONE } from "../kernel/records.ts";

const SAMPLE = 256;
/** A survivor's best child is usually this much further from the lead than it was. */
const SLIP = 0.5 * SCORE_ONE;

/** Predicts the scores of the next layer's survivors, so that the kernel can drop children that are far worse. */
export class CutOff {
  private readonly words: Int32Array;
  private readonly margin: number;
  private meanScore = 0;
  /** How the mean score changes in a layer, for even and odd ones: the two axes differ. */
  private readonly drifts = [0, 0];
  /** How far those have missed of late. */
  private error = SCORE_ONE;

  constructor(words: Int32Array, margin: number) {
    this.words = words;
    this.margin = margin * SCORE_ONE;
    this.lift();
  }

  lift(): void {
    this.words[L.HOPELESS_CHILD >> 2] = L.NO_LIMIT;
  }

  /** Reads the survivors of layer `depth`. `isComparable` says that they were scored like the layer before. */
  follow(depth: number, isComparable: boolean): void {
    const { words, drifts } = this;
    const count = words[L.SURVIVOR_COUNT >> 2];
    const samples = Math.min(count, SAMPLE);
    let scores = 0;
    let squares = 0;
    let costs = 0;
    for (let sample = 0; sample < samples; sample++) {
      const child = words[L.SURVIVORS >> 2] + Math.floor((sample * count) / samples) * CHILD_BYTES;
      const score = words[(child + CHILD_SCORE) >> 2];
      scores += score;
      squares += score * score;
      costs += words[(child + CHILD_COST) >> 2];
    }
    const mean = scores / samples;
    // Survivors grow in number exponentially towards the last one, which puts that a standard deviation past the mean.
    const last = mean + Math.sqrt(Math.max(0, squares / samples - mean * mean));
    if (isComparable) {
      const miss = mean - this.meanScore - drifts[depth & 1];
      drifts[depth & 1] += 0.4 * miss;
      this.error += 0.2 * (Math.abs(miss) - this.error);
    }
    this.meanScore = mean;
    words[L.HOPELESS_CHILD >> 2] = last + drifts[~depth & 1] + this.error + this.margin;
    words[L.USUAL_LOCAL_SCORE >> 2] = mean - costs / samples;
    words[L.DRIFT >> 2] = drifts[~depth & 1] + SLIP;
  }
}
