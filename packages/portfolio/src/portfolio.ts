import type { Search, Strategy } from "@slidewise/core";
import { takesTurn } from "./checked.ts";
import { SearchRecord, type Turn } from "./record.ts";
import { type Member, takeTurns } from "./take-turns.ts";

/**
 * `portfolio([{ strategy: greedy }, { strategy: exact, share: 0.1 }, { strategy: beam }])` runs the three in turn.
 *
 * A member that does not support the board is skipped, and time that one leaves goes to the later ones. Every answer is
 * replayed before it counts, and a member that throws or answers wrongly loses only its own turn. `onTurns` hears of
 * each step, just before it is yielded, and of the end. `context.report` hears the best bound, which falls if an answer
 * refutes it, and the nodes of all members together.
 */
export function portfolio(members: readonly Member[], onTurns?: (turns: readonly Turn[]) => void): Strategy {
  return {
    name: "portfolio",
    jobs: members.flatMap(({ strategy }) => strategy.jobs ?? []),
    supports: (board) => members.some(({ strategy }) => takesTurn(strategy, board)),
    *solve(board, { best, report, parameters: _own, ...resources }): Search {
      const record = new SearchRecord(0, best());
      const tell = (fallbackMoves?: number): void => {
        onTurns?.(record.turns);
        report?.({ lowerBound: record.lowerBound, nodes: record.nodes, fallbackMoves });
      };
      let shortest = record.length;
      try {
        for (const _step of takeTurns(board, members, resources, record)) {
          const shorter = record.length < shortest ? record.answer : undefined;
          shortest = record.length;
          tell(shorter?.fallbackMoves);
          yield shorter?.moves;
        }
      } finally {
        tell();
      }
      return { lowerBound: record.lowerBound };
    },
  };
}
