import { type Board, staged, withWholeGoal } from "@slidewise/core";
import { exact, isSmallStage } from "@slidewise/exact";
import type { Member } from "@slidewise/portfolio";
import { lineUp } from "./line-up.ts";

const PROOF_SHARE = 0.8;
const PROOF_MEMORY = 0.7;

/** The line-up for a whole goal that meets the stage. A small stage's proof needs no answer to beat, and goes first. */
export function stageLineUp(board: Board, limitMs: number, memoryBytes?: number): readonly Member[] {
  const isSmall = isSmallStage(board);
  const members = lineUp(withWholeGoal(board), isSmall ? (1 - PROOF_SHARE) * limitMs : limitMs, memoryBytes).map(
    stagedMember,
  );
  if (!isSmall) return members;
  const others = members.filter(({ strategy }) => strategy !== exact);
  return [
    { strategy: exact, share: PROOF_SHARE, memoryShare: PROOF_MEMORY },
    ...others.map((member) => ({ ...member, memoryShare: member.role === "refiner" ? 0.1 : 1 - PROOF_MEMORY })),
  ];
}

export function stagedMember(member: Member): Member {
  return { ...member, strategy: staged(member.strategy) };
}
