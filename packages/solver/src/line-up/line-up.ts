import { assignment } from "@slidewise/assignment";
import { beam, beamWith } from "@slidewise/beam";
import { type Board, CONTEST_SIDE, withParameters } from "@slidewise/core";
import { exact, shorten } from "@slidewise/exact";
import { greedy } from "@slidewise/greedy";
import { peel } from "@slidewise/peel";
import type { Member } from "@slidewise/portfolio";
import { weightedAstar } from "@slidewise/weighted-astar";
import { hasTimeLeft, isUnanswered } from "./conditions.ts";
import { suitsBeam, windowSideFor } from "./large-boards.ts";
import { proofPlan } from "./proof-plan.ts";

/** Who runs, in order, and for what share of the limit and of the memory. One that cannot take the board is skipped. */
export function lineUp(board: Board, limitMs: number, memoryBytes?: number): readonly Member[] {
  const { first, opening, proof, proofMemory, beamMemory, leftover } = proofPlan(board, limitMs, memoryBytes);
  const canRunBeam = globalThis.WebAssembly !== undefined;
  const hasBeam = suitsBeam(board);
  const isLarge = Math.max(board.height, board.width) > CONTEST_SIDE;
  const byBlocks = canRunBeam ? withParameters(peel(beam), { side: windowSideFor(board) }) : peel(weightedAstar);
  return [
    // A board that can be proved at once needs no beam.
    { strategy: exact, share: first, memoryShare: proofMemory },
    // A known answer shortens a proof. Where none is tried, the beam starts at once and has all the time.
    { strategy: beam, share: canRunBeam && hasBeam ? opening : 0, memoryShare: beamMemory },
    { strategy: exact, share: proof, memoryShare: proofMemory },
    // Without WebAssembly it fails at once, so that the result says why its answer is long.
    {
      strategy: isLarge ? beamWith(byBlocks) : beam,
      share: hasBeam || !canRunBeam ? 1 : 0,
      memoryShare: beamMemory,
    },
    { strategy: byBlocks, share: isLarge ? 1 : 0, when: hasBeam && canRunBeam ? isUnanswered : undefined },
    // The rest get only what time is left, as when the beam ends early or cannot run.
    { strategy: assignment(weightedAstar), when: isUnanswered, memoryShare: 0.1 },
    { strategy: greedy, role: "fallback" },
    { strategy: exact, when: hasTimeLeft, share: leftover, memoryShare: proofMemory },
    { strategy: shorten, when: hasTimeLeft, role: "refiner", memoryShare: 0.1 },
  ];
}
