import { type Board, isContest, metricOf } from "@slidewise/core";
import { expectedProofMs } from "@slidewise/exact";
import { PROOF_MEMORY } from "./names.ts";

/** Shares of the limit, from 0 to 1. */
export interface ProofPlan {
  /** For a proof ahead of any other search. */
  readonly first: number;
  /** For the beam's first turn, whose answer is the one to beat. */
  readonly opening: number;
  readonly proof: number;
  /** The part of the memory for every turn of the proof. It stays filled, as does the beam's. */
  readonly proofMemory: number;
  /** The part of the memory for every turn of the beam. */
  readonly beamMemory: number;
  /** 1 if time that the beam leaves should go to a proof, else 0. */
  readonly leftover: number;
}

/** Up to this many cells, a short run of the beam is as good as a long one, and most proofs are shorter still. */
const SMALL_CELLS = 16;
const SMALL_FIRST_MS = 500;
const SMALL_OPENING_MS = 300;
/** A larger board is proved first only if that should take no longer than this. */
const AT_ONCE_MS = 100;
const MOST_FIRST_SHARE = 0.25;
/** In tiles, up to this many cells, the beam's answer is nearly always a shortest one after a few seconds. */
const MIDDLE_CELLS = 25;
const MIDDLE_OPENING_MS = 3000;
const MIDDLE_OPENING_SHARE = 0.02;
/** What is left of a limit of 10 s once a command has started. */
const LONG_MS = 9000;
/** Up to this many, and from this limit, a short try at a proof lifts the lower bound well above the static one. */
const BOUNDED_CELLS = 36;
const BOUNDED_MS = 500;
/** The beam's model and code take this much, whatever its share. The proof keeps enough for a 3x3 all the same. */
const LEAST_BEAM_BYTES = 16 * 2 ** 20;
const LEAST_PROOF_MEMORY = 0.08;

/** How much of the limit to risk on a proof. In the contest a proof scores nothing, so it must be nearly sure. */
export function proofPlan(board: Board, limitMs: number, memoryBytes = Infinity): ProofPlan {
  const cells = board.tiles.length;
  const isSmall = cells <= SMALL_CELLS;
  const expectedMs = expectedProofMs(board);
  const limitsNeeded = expectedMs / limitMs;
  const leftover = limitsNeeded <= 100 ? 1 : 0;
  const spare = Math.max(LEAST_PROOF_MEMORY, 1 - LEAST_BEAM_BYTES / memoryBytes);
  const none = { first: 0, opening: 0, proof: 0, proofMemory: Math.min(0.25, spare), beamMemory: 1, leftover };
  const memory = { proofMemory: Math.min(PROOF_MEMORY, spare), beamMemory: 1 - PROOF_MEMORY };
  const firstMs = isSmall ? SMALL_FIRST_MS : expectedMs <= AT_ONCE_MS ? AT_ONCE_MS : 0;
  const first = Math.min(MOST_FIRST_SHARE, firstMs / limitMs);
  const opening = Math.min(0.07, isSmall ? SMALL_OPENING_MS / limitMs : 1);
  const likely = { ...none, ...memory, first, opening, proof: 0.87 - first - opening };

  if (isSmall && limitsNeeded <= 1) return likely;
  if (isContest(board)) return limitsNeeded <= 0.25 ? { ...likely, proof: 0.3, beamMemory: 1 } : none;
  if (metricOf(board) === "tiles" && cells <= MIDDLE_CELLS && limitMs >= LONG_MS) {
    const middleOpening = MIDDLE_OPENING_MS / limitMs + MIDDLE_OPENING_SHARE;
    return { ...likely, opening: middleOpening, proof: 0.995 - first - middleOpening };
  }
  if (limitsNeeded <= 1) return likely;
  if (limitsNeeded <= 5) return { ...none, opening: 0.45, proof: 0.5, beamMemory: 0.75 };
  return cells <= BOUNDED_CELLS && limitMs >= BOUNDED_MS ? { ...none, proof: 0.03 } : none;
}
