import { ruleY } from "@observablehq/plot";
import { shareSe } from "@thetakit/irt-core/internal";
import type { AbilityBand, RuleResult } from "@thetakit/sim";
import { logAxis, REFERENCE_LINE } from "../charts/axes.js";
import { lengthsChart } from "../charts/lengths.js";
import { type Point, type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { NEUTRAL, ruleStyles, type SeriesStyles } from "../design/series.js";
import { decimal, percent } from "../text/numbers.js";
import { listed, shortened } from "../text/words.js";
import { capOf } from "./cap.js";
import { costOf } from "./comparison.js";
import { type CurvePoint, curveLabel, curveName, curvesOf } from "./curves.js";
import { ruleLabel } from "./rule-label.js";

/** A band with fewer people gives a figure too rough to draw. */
const FEWEST_IN_A_BAND = 50;
/** In a larger bank, the few items that carry the tests would be lost against the axis. */
const MOST_ITEMS_ON_AN_EVEN_AXIS = 2000;
const EXPOSURE_TICKS = [0.02, 0.1, 0.25, 0.5, 0.75, 1];
const BANDS = "Bands are 95% simulation intervals.";

function stylesOf(results: readonly CurvePoint[]): SeriesStyles {
  return ruleStyles(results.map(({ rule }) => rule));
}

function lines(
  results: readonly RuleResult[],
  styles: SeriesStyles,
  points: (result: RuleResult) => Point[],
): Series[] {
  return results.map((result) => ({
    label: ruleLabel(result.rule),
    style: styles.get(result.rule) ?? NEUTRAL,
    mark: "line",
    points: points(result),
  }));
}

function eachRule(results: readonly RuleResult[], describe: (result: RuleResult) => string): string {
  return listed(results.map((result) => `${ruleLabel(result.rule)} ${describe(result)}`));
}

export function mseByStageChart(results: readonly RuleResult[], styles = stylesOf(results)): Chart {
  return seriesChart({
    title: "How fast the error falls",
    caption: `Mean squared error of the score after each item; lower is better. ${BANDS}`,
    alternative: `Mean squared error by items answered. It ends at: ${eachRule(results, ({ mse }) => decimal(mse, 3))}.`,
    x: { label: "Items answered", isCount: true },
    y: logAxis(
      "Mean squared error",
      results.flatMap(({ mseByStage }) => mseByStage),
    ),
    series: lines(results, styles, ({ mseByStage, mseByStageSe }) =>
      mseByStage.map((y, stage) => ({ x: stage + 1, y, ySe: mseByStageSe[stage] })),
    ),
  });
}

export function exposureChart(results: readonly RuleResult[], styles = stylesOf(results)): Chart {
  const highest = Math.max(
    ...results.map(({ exposure }) => Object.values(exposure).reduce((most, rate) => Math.max(most, rate), 0)),
  );
  const items = Math.max(...results.map(({ exposure }) => Object.keys(exposure).length));
  const caps = [...new Set(results.flatMap(({ rule }) => capOf(rule) ?? []))];
  const top = EXPOSURE_TICKS.find((tick) => tick >= Math.max(highest, ...caps)) ?? 1;
  return seriesChart({
    title: "How evenly the bank is used",
    caption: `Each rule's items, from most to least given; a flatter curve keeps the bank secret for longer. Low shares are stretched. ${caps.length > 0 ? "A level line marks a cap. " : ""}${BANDS}`,
    alternative: `Exposure of items, sorted. The highest, fixed opening items apart: ${eachRule(results, ({ maxExposure }) => percent(maxExposure))}.`,
    x:
      items > MOST_ITEMS_ON_AN_EVEN_AXIS
        ? logAxis("Items, most used first", [1, items])
        : { label: "Items, from most to least used", isCount: true },
    y: {
      label: "Share of people who get the item",
      isShare: true,
      isRoot: true,
      domain: [0, top],
      ticks: [0, ...EXPOSURE_TICKS.filter((tick) => tick <= top)],
    },
    backdrop: [ruleY(caps, REFERENCE_LINE)],
    series: lines(results, styles, ({ exposure, examinees }) =>
      Object.values(exposure)
        .sort((left, right) => right - left)
        .map((y, rank) => ({ x: rank + 1, y, ySe: shareSe(y, examinees) })),
    ),
  });
}

export function precisionOverlapChart(
  results: readonly CurvePoint[],
  styles = ruleStyles(results.map(curveName)),
): Chart {
  const cost = costOf(results);
  const isLength = cost === "meanLength";
  const costLabel = isLength ? "Mean items" : "Mean squared error";
  const series = [...curvesOf(results)].map(([name, curve]): Series => {
    const points = curve.map((one) => ({
      x: one.overlap,
      xSe: one.overlapSe,
      y: one[cost],
      ySe: one[`${cost}Se`],
    }));
    const mark = points.length > 1 ? "line-point" : "point";
    const label = curveLabel(curve);
    // Curves meet where their limits lapse, so a name at the end could be taken for another's.
    const tag = mark === "point" ? shortened(label, 48) : undefined;
    return { label, tag, style: styles.get(name) ?? NEUTRAL, mark, points };
  });
  const hasCurves = series.some(({ mark }) => mark === "line-point");
  return seriesChart({
    title: `${isLength ? "Length" : "Precision"} against overlap`,
    caption: `Lower left is better: ${isLength ? "short tests" : "precise scores from tests"} that share few items. ${hasCurves ? `A line joins one rule's results under ever tighter limits on exposure. ${BANDS}` : "Bars are 95% simulation intervals."}`,
    alternative: `${costLabel} against overlap: ${eachRule(results, (one) => `${decimal(one[cost], isLength ? 1 : 3)} at ${percent(one.overlap)}`)}.`,
    x: { label: "Share of items that two people have in common", isShare: true },
    y: { label: costLabel },
    series,
  });
}

function wellFilled(bands: readonly AbilityBand[]): readonly AbilityBand[] {
  const filled = bands.filter(({ people }) => people >= FEWEST_IN_A_BAND);
  return filled.length > 0 ? filled : bands;
}

function rangeOver({ byAbility }: RuleResult, figure: "rmse" | "bias"): string {
  const values = wellFilled(byAbility).map((band) => band[figure]);
  return `${decimal(Math.min(...values), 2)} to ${decimal(Math.max(...values), 2)}`;
}

export function errorByAbilityChart(results: readonly RuleResult[], styles = stylesOf(results)): Chart {
  return seriesChart({
    title: "Error by ability",
    caption: `How far a score typically lies from the ability that it measures. ${BANDS}`,
    alternative: `Root mean squared error by ability: ${eachRule(results, (result) => rangeOver(result, "rmse"))}.`,
    x: { label: "Ability" },
    y: { label: "Root mean squared error", fromZero: true },
    series: lines(results, styles, ({ byAbility }) =>
      wellFilled(byAbility).map(({ ability, rmse, rmseSe }) => ({ x: ability, y: rmse, ySe: rmseSe })),
    ),
  });
}

export function biasByAbilityChart(results: readonly RuleResult[], styles = stylesOf(results)): Chart {
  return seriesChart({
    title: "Bias by ability",
    caption: `Above zero, people of that ability are scored too high on average; below, too low. ${BANDS}`,
    alternative: `Bias by ability: ${eachRule(results, (result) => rangeOver(result, "bias"))}.`,
    x: { label: "Ability" },
    y: { label: "Mean of score minus ability" },
    backdrop: [ruleY([0], REFERENCE_LINE)],
    series: lines(results, styles, ({ byAbility }) =>
      wellFilled(byAbility).map(({ ability, bias, biasSe }) => ({ x: ability, y: bias, ySe: biasSe })),
    ),
  });
}

export function ruleLengthsChart(results: readonly RuleResult[], styles = stylesOf(results)): Chart {
  return lengthsChart(
    results.map(({ rule, lengths }) => ({
      label: ruleLabel(rule),
      style: styles.get(rule) ?? NEUTRAL,
      counts: lengths,
    })),
  );
}
