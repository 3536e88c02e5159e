import { distanceLeft } from "../model/destinations.ts";
import type { Timeline } from "../model/timeline.ts";
import { byId, setText } from "./dom.ts";

/** About one for each pixel: a longer answer is sampled. */
const MOST_POINTS = 300;

/** Plots the distance left over the moves, in a box of 100 by 100 that CSS stretches. */
export function renderPlot(timeline: Timeline): void {
  const length = timeline.moves.length;
  const intervals = Math.max(1, Math.min(length, MOST_POINTS));
  const distances = Array.from({ length: intervals + 1 }, (_, index) =>
    distanceLeft(timeline, Math.round((index * length) / intervals)),
  );
  const top = Math.max(1, ...distances);
  const points = distances.map((distance, index) => `${(100 * index) / intervals},${100 - (96 * distance) / top}`);
  const line = `M${points.join("L")}`;
  byId("plot-line").setAttribute("d", line);
  byId("plot-area").setAttribute("d", `${line}V100H0Z`);
  byId("plot-cursor").setAttribute("d", `M${(100 * timeline.step) / (length || 1)},0V100`);
  setText("distance", String(distanceLeft(timeline, timeline.step)));
}
