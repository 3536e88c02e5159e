import { lossesOf, reviewShown } from "../model/reviewed.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { seek } from "./replay.ts";

/** After the last loss comes the first. */
export function seekNextLoss(store: Store): void {
  const losses = lossesOnShow(store);
  const { step } = shownBy(store.state);
  if (losses.length > 0) seek(store, losses.find((loss) => loss > step) ?? losses[0]);
}

/** `part` is how far along the moves, from 0 to 1. A finger cannot hit a thin mark, so the nearest one counts. */
export function seekLossNear(store: Store, part: number): void {
  const tapped = part * shownBy(store.state).timeline.moves.length;
  const [nearest] = lossesOnShow(store).sort((a, b) => Math.abs(a - tapped) - Math.abs(b - tapped));
  if (nearest !== undefined) seek(store, nearest);
}

function lossesOnShow({ state }: Store): number[] {
  const review = reviewShown(state);
  return review ? lossesOf(review) : [];
}
