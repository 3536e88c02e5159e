import { distinct, naturalOrder } from "../run/collections.ts";
import { escaped } from "./html.ts";

export interface Point {
  readonly label: string;
  /** Any text among them makes the axis one of categories. */
  readonly x: number | string;
  readonly y: number;
  readonly interval: readonly [number, number] | null;
  readonly hollow: boolean;
}

export interface Plot {
  readonly xTitle: string;
  readonly yTitle: string;
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
  /** Each value holds until the next. */
  readonly steps?: boolean;
}

interface Axis {
  readonly ticks: readonly Point["x"][];
  readonly logarithmic?: boolean;
  /** From 0 to 1. */
  position(value: Point["x"]): number;
}

const [WIDTH, HEIGHT] = [720, 380];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, WIDTH - 30, 15, HEIGHT - 50];
/** Okabe and Ito's, which readers with colour blindness can tell apart. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#888888"];
/** Values that span this factor get a logarithmic axis. */
const WIDE_SPAN = 10;

const short = (value: Point["x"]): string =>
  typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 6 }) : value;

/** An inline SVG and its legend. */
export function chart({ xTitle, yTitle, series, steps }: Plot): string {
  const all = series.flatMap(({ points }) => points);
  const across = axisOf(all.map((point) => point.x));
  const up = axisOf(all.flatMap((point) => [point.y, ...(point.interval ?? [])]));
  const x = (value: Point["x"]): string => (LEFT + across.position(value) * (RIGHT - LEFT)).toFixed(1);
  const y = (value: Point["x"]): string => (BOTTOM - up.position(value) * (BOTTOM - TOP)).toFixed(1);
  const title = (text: string, axis: Axis): string => escaped(axis.logarithmic ? `${text} (log scale)` : text);
  const colour = (index: number): string => COLOURS[index % COLOURS.length];

  const grid = [
    ...across.ticks.map(
      (tick) => `<path class="grid" d="M${x(tick)} ${TOP}V${BOTTOM}"/>
<text x="${x(tick)}" y="${BOTTOM + 18}" text-anchor="middle">${escaped(short(tick))}</text>`,
    ),
    ...up.ticks.map(
      (tick) => `<path class="grid" d="M${LEFT} ${y(tick)}H${RIGHT}"/>
<text x="${LEFT - 8}" y="${y(tick)}" dy=".35em" text-anchor="end">${short(tick)}</text>`,
    ),
  ];
  const mark = (point: Point): string => {
    const bar = point.interval ? `<path d="M${x(point.x)} ${y(point.interval[0])}V${y(point.interval[1])}"/>` : "";
    const tip = escaped(`${point.label}: ${xTitle} ${short(point.x)}, ${yTitle} ${short(point.y)}`);
    const fill = point.hollow ? ' fill="Canvas"' : "";
    return `${bar}<circle cx="${x(point.x)}" cy="${y(point.y)}" r="${steps ? 2 : 4}"${fill}><title>${tip}</title></circle>`;
  };
  const lines = series.map(({ points }, index) => {
    const path = points.toSorted((a, b) => across.position(a.x) - across.position(b.x));
    const corners = path.flatMap((point, at) => (steps && at > 0 ? [{ x: point.x, y: path[at - 1].y }, point] : point));
    return `<g stroke="${colour(index)}" fill="${colour(index)}" stroke-width="1.5">
<polyline fill="none" points="${corners.map((point) => `${x(point.x)},${y(point.y)}`).join(" ")}"/>
${points.map(mark).join("\n")}</g>`;
  });
  const legend = series.map(({ name }, index) => `<li><b style="color: ${colour(index)}">●</b> ${escaped(name)}</li>`);
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escaped(`${yTitle} against ${xTitle}`)}">
${grid.join("\n")}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${title(xTitle, across)}</text>
<text transform="translate(14 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${title(yTitle, up)}</text>
${lines.join("\n")}
</svg>
<ul class="legend">${legend.join("")}</ul>`;
}

function axisOf(values: readonly Point["x"][]): Axis {
  const numbers = values.filter((value) => typeof value === "number");
  if (numbers.length < values.length) {
    const ticks = distinct(values.map(String)).sort(naturalOrder);
    return { ticks, position: (value) => (ticks.indexOf(String(value)) + 0.5) / ticks.length };
  }
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const logarithmic = least > 0 && most >= WIDE_SPAN * least;
  const ticks = logarithmic ? logarithmicTicks(least, most) : linearTicks(least, most);
  const scaled = logarithmic ? Math.log : Number;
  const [low, high] = [ticks[0], ticks[ticks.length - 1]].map((tick) => scaled(tick));
  return { ticks, logarithmic, position: (value) => (scaled(Number(value)) - low) / (high - low) };
}

function linearTicks(least: number, most: number): number[] {
  const rough = (most - least || Math.abs(most) || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

function logarithmicTicks(least: number, most: number): number[] {
  const [first, last] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))];
  const powers = Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
  const ticks = last - first > 4 ? powers : powers.flatMap((power) => [power, 2 * power, 5 * power]);
  return ticks.filter((_, index) => (ticks[index + 1] ?? Infinity) > least && (ticks[index - 1] ?? 0) < most);
}
