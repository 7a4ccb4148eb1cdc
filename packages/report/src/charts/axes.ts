import * as Plot from "@observablehq/plot";
import { clamp } from "@thetakit/irt-core/internal";
import { colour } from "../design/theme.js";

export interface Axis {
  readonly label: string;
  readonly domain?: readonly [number, number];
  readonly fromZero?: boolean;
  readonly isLog?: boolean;
  /** A square-root scale, which stretches small values. */
  readonly isRoot?: boolean;
  /** Runs from 0 to 1, and is written in per cent. */
  readonly isShare?: boolean;
  /** Has ticks only at whole numbers. */
  readonly isCount?: boolean;
  readonly ticks?: readonly number[];
  format?(value: number): string;
}

const PIXELS_PER_TICK = 70;
const GRID = { stroke: colour("line"), strokeOpacity: 1 };

/** Every tick of an axis gets as many decimals as the finest needs. */
function tickText(
  { isShare, isCount, isLog, format }: Axis,
  value: number,
  ticks: readonly number[],
): string {
  if (format) return format(value);
  if (isCount && !Number.isInteger(value)) return "";
  if (ticks.some((tick) => tick >= 10_000))
    return value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
  const shown = (tick: number): number => Number((isShare ? 100 * tick : tick).toPrecision(8));
  const places = (isLog || isCount ? [value] : ticks).map(
    (tick) => String(shown(tick)).split(".")[1]?.length ?? 0,
  );
  const minimumFractionDigits = Math.max(...places);
  return `${shown(value).toLocaleString("en", { minimumFractionDigits }).replace("-", "−")}${isShare ? "%" : ""}`;
}

/** A logarithmic axis that holds `values`, with ticks at 1, 2 and 5, or over a long range at powers of ten. */
export function logAxis(label: string, values: readonly number[]): Axis {
  const positive = values.filter((value) => value > 0);
  const low = positive.reduce((least, value) => Math.min(least, value), positive[0] ?? 1) / 1.15;
  const high = positive.reduce((most, value) => Math.max(most, value), low) * 1.15;
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power++)
    for (const digit of high > 500 * low ? [1] : [1, 2, 5]) ticks.push(Number(`${digit}e${power}`));
  const inside = ticks.filter((tick) => tick >= low && tick <= high);
  return inside.length > 1
    ? { label: `${label} (logarithmic scale)`, isLog: true, domain: [low, high], ticks: inside }
    : { label };
}

function scaleOf({ domain, fromZero, isLog, isRoot, isCount }: Axis): Plot.ScaleOptions {
  return {
    type: isLog ? "log" : isRoot ? "sqrt" : "linear",
    domain,
    zero: fromZero,
    nice: !domain && !isLog && !isCount,
  };
}

function tickOptions(axis: Axis, count: number): Plot.AxisOptions {
  const { label, ticks = count } = axis;
  return {
    label,
    ticks,
    tickSize: 0,
    tickPadding: 7,
    labelArrow: "none",
    tickFormat: (value: number, _index: number, all = axis.ticks ?? [value]) => tickText(axis, value, all),
  };
}

/** A horizontal scale with its axis, and with a grid if the chart has no other. */
export function horizontalAxis(x: Axis, width: number, hasGrid = false): Plot.PlotOptions {
  const options = tickOptions(x, clamp(Math.round(width / PIXELS_PER_TICK), 3, 10));
  return {
    x: scaleOf(x),
    marks: [
      hasGrid ? Plot.gridX({ ticks: options.ticks, ...GRID }) : null,
      Plot.axisX({ ...options, tickPadding: 11, labelAnchor: "center", labelOffset: 41 }),
    ],
  };
}

export function axes(x: Axis, y: Axis, width: number): Plot.PlotOptions {
  const horizontal = horizontalAxis(x, width);
  const options = tickOptions(y, 5);
  return {
    x: horizontal.x,
    y: { ...scaleOf(y), nice: !y.domain && !y.isLog && 5 },
    marks: [
      Plot.gridY({ ticks: options.ticks, ...GRID }),
      Plot.frame({ anchor: "bottom", stroke: colour("grey") }),
      Plot.axisY({ ...options, labelAnchor: "top" }),
      horizontal.marks,
    ],
  };
}

/** A dashed line across a chart, such as a limit or a target. */
export const REFERENCE_LINE = { stroke: colour("grey"), strokeDasharray: "4 3", strokeWidth: 1.5 };
