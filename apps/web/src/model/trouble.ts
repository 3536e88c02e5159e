import type { Outcome } from "@slidewise/solver";
import type { Notice } from "./state.ts";

type Troubles = Pick<Outcome, "failures"> & Partial<Pick<Outcome, "error" | "fallbackMoves" | "moves">>;

/** What a player should know of a search that fell short, in a player's words. */
export function troubleOf({ error, failures, fallbackMoves = 0, moves = [] }: Troubles): Notice | undefined {
  const causes = [...(error === undefined ? [] : [error]), ...failures.map((failure) => failure.error)];
  if (causes.length > 0) {
    const advice = causes.some((cause) => cause.includes("WebAssembly"))
      ? "This browser has WebAssembly turned off, or is too old."
      : "Reloading the page may help.";
    const text = `The solver could not run in full, so its answer may be far from the shortest. ${advice}`;
    return { text, isProblem: true, detail: causes.join("\n") };
  }
  if (fallbackMoves === 0) return undefined;
  const part =
    fallbackMoves < moves.length ? `${fallbackMoves.toLocaleString("en")} of the moves are` : "the answer is";
  return {
    text: `The search fell short, so ${part} from greedy, the quick fallback. More seconds may give far fewer moves.`,
  };
}
