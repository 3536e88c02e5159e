import { metricOf } from "@slidewise/core";
import { nodesLeft } from "@slidewise/exact/resume";
import { hasStatusLine, showStatus } from "../solve/status-line.ts";
import type { ProofState } from "./state.ts";

const TERMINAL_MS = 200;
/** A log gets a line for each bound after this long, and one a minute besides. */
const QUIET_MS = 2000;
const LOG_MS = 60_000;
/** The rate is that of about the last this long. */
const WINDOW_MS = 5000;

/** Returns the function that tells on stderr how the proof is going, as often as is due. */
export function proofStatus(state: ProofState): () => void {
  const samples = [{ at: performance.now(), nodes: state.progress.nodes }];
  let shown = { at: performance.now(), lowerBound: 0 };
  return () => {
    const now = performance.now();
    const { nodes, lowerBound } = state.progress;
    if (now < samples[samples.length - 1].at + TERMINAL_MS) return;
    samples.push({ at: now, nodes });
    if (samples[1].at < now - WINDOW_MS) samples.shift();
    if (!hasStatusLine() && now < shown.at + (lowerBound > shown.lowerBound ? QUIET_MS : LOG_MS)) return;
    shown = { at: now, lowerBound };
    const text = statusOf(state, (1000 * (nodes - samples[0].nodes)) / (now - samples[0].at));
    if (hasStatusLine()) showStatus(text);
    else process.stderr.write(`${text}\n`);
  };
}

/** `at least 94, at most 97 moves  21.3M nodes/s  about 12 s left`. */
export function statusOf({ board, moves, progress }: ProofState, nodesPerSecond: number): string {
  const { lowerBound, round, shard } = progress;
  const bounds = `${shard ? "in this shard " : ""}at least ${lowerBound}, at most ${moves.length} moves`;
  if (nodesPerSecond === 0) return `${bounds}  getting tables`;
  const left = round && nodesLeft(round, metricOf(board), moves.length) / nodesPerSecond;
  const estimate = left === undefined ? "no estimate" : `about ${durationOf(left)} left`;
  return `${bounds}  ${(nodesPerSecond / 1e6).toFixed(1)}M nodes/s  ${estimate}`;
}

function durationOf(seconds: number): string {
  const units = { s: 1, min: 60, h: 3600, days: 86_400, years: 31_557_600 };
  const [unit, size] = Object.entries(units).findLast(([, size]) => seconds >= 2 * size) ?? ["s", 1];
  return `${Number(Math.ceil(seconds / size).toPrecision(2))} ${unit}`;
}
