import { solve } from "@slidewise/solver";
import type { SearchNews, SearchRequest } from "./messages.ts";

function tell(news: SearchNews): void {
  postMessage(news);
}

addEventListener("message", async ({ data: { board, strategy, timeLimit } }: MessageEvent<SearchRequest>) => {
  tell({ kind: "started" });
  try {
    const { moves, optimal, turns } = await solve(board, {
      strategy,
      timeLimit,
      onProgress: (progress) => tell({ kind: "shorter", moves: progress.moves }),
    });
    const failed = turns.find((turn) => turn.error);
    if (failed) tell({ kind: "failed", error: `${failed.strategy}: ${failed.error}` });
    else tell({ kind: "done", moves, optimal });
  } catch (error) {
    tell({ kind: "failed", error: error instanceof Error ? error.message : String(error) });
  }
});
