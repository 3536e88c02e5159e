import { distinct, groupBy } from "../run/collections.ts";
import type { Plot, Point } from "./chart.ts";
import type { Standing } from "./ranking.ts";

/** Mean moves against time, and against each parameter that takes several values. */
export function plotsOf(standings: readonly Standing[]): Plot[] {
  const solved = standings.filter(({ meanMoves }) => meanMoves !== null);
  const names = distinct(solved.flatMap(({ parameters = {} }) => Object.keys(parameters)));
  const sweeps = names.map((name) => sweepPlot(solved, name));
  const isSwept = ({ series }: Plot): boolean =>
    distinct(series.flatMap(({ points }) => points.map(({ x }) => x))).length > 1;
  return solved.length > 0 ? [timePlot(solved), ...sweeps.filter(isSwept)] : [];
}

/** A line joins one solver under several limits, or else the values of one sweep. */
function timePlot(standings: readonly Standing[]): Plot {
  const lineOf = ({ label, solver, strategy, parameters, settings }: Standing): string => {
    if (standings.some((other) => other.solver === solver && other.settings !== settings)) return solver;
    return parameters && strategy !== undefined ? label.replace(solver, () => strategy) : label;
  };
  return plot("mean seconds", standings, lineOf, ({ meanSeconds }) => meanSeconds ?? 0);
}

/** A line joins the sides that differ in this parameter alone. */
function sweepPlot(standings: readonly Standing[], name: string): Plot {
  const valueIn = ({ parameters = {} }: Standing): string | number | boolean | undefined => parameters[name];
  const lineOf = (standing: Standing): string => {
    const { strategy, parameters = {}, solver, settings, label } = standing;
    const others = Object.entries(parameters).flatMap(([key, value]) => (key === name ? [] : `${key}=${value}`));
    const hasTwin = standings.some((other) => other !== standing && other.solver === solver);
    const line = [strategy, ...others].join(":");
    return hasTwin ? label.replace(solver, () => line) : [line, settings].filter(Boolean).join(" ");
  };
  const set = standings.filter((standing) => valueIn(standing) !== undefined);
  return plot(name, set, lineOf, (standing) => {
    const value = valueIn(standing);
    return typeof value === "number" ? value : String(value);
  });
}

function plot(
  xTitle: string,
  standings: readonly Standing[],
  lineOf: (standing: Standing) => string,
  xOf: (standing: Standing) => Point["x"],
): Plot {
  const pointOf = (standing: Standing): Point => ({
    label: standing.label,
    x: xOf(standing),
    y: standing.meanMoves ?? 0,
    interval: standing.movesInterval,
    hollow: standing.failures + standing.fallbacks > 0,
  });
  const series = groupBy(standings, lineOf).map(([name, same]) => ({ name, points: same.map(pointOf) }));
  return { xTitle, yTitle: "mean moves", series };
}
