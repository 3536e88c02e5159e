import { type Board, isContest } from "@slidewise/core";
import { expectedProofMs } from "@slidewise/exact";

/** Shares of the limit, from 0 to 1. */
export interface ProofPlan {
  /** For a proof ahead of any other search. */
  readonly first: number;
  /** For the beam's first turn, whose answer is the one to beat. */
  readonly opening: number;
  readonly proof: number;
  /** The proof's part of the memory. What the beam has filled before it may not be freed. */
  readonly proofMemory: number;
  /** The part of the memory for the beam's main turn. */
  readonly beamMemory: number;
  /** 1 if time that the beam leaves should go to a proof, else 0. */
  readonly leftover: number;
}

/** Up to this many cells, a short run of the beam is as good as a long one. */
const SMALL_CELLS = 16;
/** Up to this many, and from this limit, a short try at a proof lifts the lower bound well above the static one. */
const BOUNDED_CELLS = 36;
const BOUNDED_MS = 500;

/** How much of the limit to risk on a proof. In the contest a proof scores nothing, so it must be nearly sure. */
export function proofPlan(board: Board, limitMs: number): ProofPlan {
  const cells = board.tiles.length;
  const limitsNeeded = expectedProofMs(board) / limitMs;
  const leftover = limitsNeeded <= 100 ? 1 : 0;
  const likely = { first: 0, beamMemory: 1, opening: 0.07, proof: 0.8, proofMemory: 0.75, leftover };
  const none = { first: 0, beamMemory: 1, opening: 0, proof: 0, proofMemory: 0, leftover };
  if (isContest(board)) {
    if (cells <= SMALL_CELLS) return limitsNeeded <= 1 ? likely : none;
    return limitsNeeded <= 0.25 ? { ...likely, proof: 0.3 } : none;
  }
  if (limitsNeeded <= 1) return likely;
  if (limitsNeeded <= 5) return { ...none, opening: 0.45, proof: 0.5, proofMemory: 0.25 };
  return cells <= BOUNDED_CELLS && limitMs >= BOUNDED_MS ? { ...none, proof: 0.03, proofMemory: 0.1 } : none;
}
