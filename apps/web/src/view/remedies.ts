import type { Remedy } from "@slidewise/core";
import { rowsOfNames } from "../model/tile-name.ts";
import { GOALS } from "./wording.ts";

const CONTROLS = { size: "Size", blank: "Blank", goal: "Goal", metric: "A move is", format: "Answer's format" };
/** A larger board would not fit on a button. */
const MOST_CELLS_SHOWN = 16;

/** The words of the button for a remedy that has its value. */
export function labelOf({ option, value, to, board }: Remedy): string {
  if (option === "goal" && value !== undefined && value in GOALS)
    return `Use the goal “${GOALS[value as keyof typeof GOALS]}”`;
  const words = to[0].toUpperCase() + to.slice(1);
  if (!board || board.tiles.length > MOST_CELLS_SHOWN) return words;
  const rows = rowsOfNames({ symbols: "numbers", ...board });
  return `${words}: ${rows.map((row) => row.join(" ")).join(" / ")}`;
}

/** What to do about a remedy that the user must complete. */
export function adviceOf({ option, to }: Remedy): string {
  return option === "each" ? "The page shows one board at a time, so keep one." : `Use “${CONTROLS[option]}” to ${to}.`;
}
