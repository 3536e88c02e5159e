import type { Progress } from "@slidewise/solver";

export function hasStatusLine(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** Replaces the last line on stderr, if that is a terminal. */
export function showStatus(text: string): void {
  if (hasStatusLine()) process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

/** One line of a search's live progress. */
export function statusLine(): { onProgress(progress: Progress): void; clear(): void } {
  const began = performance.now();
  let best = "";
  const draw = (): void =>
    showStatus(`${((performance.now() - began) / 1000).toFixed(1)} s  ${best}  Ctrl-C prints it now`);
  const timer = hasStatusLine() ? setInterval(draw, 100) : undefined;
  return {
    onProgress: ({ moves, strategy }) => {
      best = `${moves.length} moves (${strategy})`;
    },
    clear: () => {
      clearInterval(timer);
      showStatus("");
    },
  };
}
