import type { Progress } from "@slidewise/solver";

export interface StatusLine {
  update(progress: Progress): void;
  clear(): void;
}

/** One line of live progress on stderr, if that is a terminal. */
export function statusLine(): StatusLine {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { update: () => {}, clear: () => {} };
  const began = performance.now();
  let best = "";
  const draw = (): void => {
    const text = `${((performance.now() - began) / 1000).toFixed(1)} s  ${best}  Ctrl-C prints it now`;
    stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  const timer = setInterval(draw, 100);
  return {
    update: ({ moves, strategy }) => {
      best = `${moves.length} moves (${strategy})`;
    },
    clear: () => {
      clearInterval(timer);
      stderr.write("\r\x1b[K");
    },
  };
}
