import type { Review } from "@slidewise/solver";
import { byId } from "./dom.ts";

/** Losses that are closer than one part in this many share a mark. */
const PLACES = 500;

let drawn: Review | undefined;

/** Marks each loss on the timeline and on the plot, in boxes of 100 by 100 that CSS stretches. Taller is worse. */
export function renderLosses(review: Review | undefined): void {
  if (review === drawn) return;
  drawn = review;
  const steps = review?.steps ?? [];
  document.body.classList.toggle(
    "reviewed",
    steps.some(({ loss }) => loss > 0),
  );
  for (const kind of ["proved", "estimated"]) {
    const marks = steps.flatMap(({ loss, proved }, step) => {
      const x = (100 * Math.round((PLACES * step) / steps.length)) / PLACES;
      return loss > 0 && proved === (kind === "proved") ? [`M${x},100v${-50 * loss}`] : [];
    });
    for (const place of ["timeline", "plot"]) byId(`${place}-${kind}`).setAttribute("d", [...new Set(marks)].join(""));
  }
}
