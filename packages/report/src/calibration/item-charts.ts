import type { AuditedItem, AuditedNote } from "@thetakit/calibration/internal";
import { type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { NEUTRAL, nthStyle } from "../design/series.js";
import { decimal, percent } from "../text/numbers.js";
import { shortened } from "../text/words.js";

type Audited = AuditedItem | AuditedNote;

const ABILITY = { label: "Ability" };
const LONGEST_LABEL = 16;

function fitChart({ id, bands, fit, choices }: Audited, why: string): Chart {
  const isRightOrWrong = choices[0]?.kind !== "score";
  const observed: Series = {
    label: "Observed",
    style: nthStyle(0),
    mark: "point",
    points: bands.map(({ ability, observed, expected, people }) => {
      const share = expected ?? observed;
      return { x: ability, y: observed, ySe: isRightOrWrong ? Math.sqrt((share * (1 - share)) / people) : 0 };
    }),
  };
  const expected: Series = {
    label: "Expected",
    style: NEUTRAL,
    mark: "line",
    points: bands.flatMap(({ ability, expected }) => (expected === null ? [] : { x: ability, y: expected })),
  };
  const ends = [bands[0], bands[bands.length - 1]].map((band) => percent(band.observed));
  return seriesChart({
    title: `${id}: scores`,
    caption: `${why} Its item-rest correlation is ${decimal(fit?.itemRest, 2)}.`.trim(),
    alternative: `The mean score runs from ${ends[0]} for the least able to ${ends[1]} for the ablest.`,
    x: ABILITY,
    y: { label: "Mean score", isShare: true, domain: [0, 1] },
    series: [expected, observed].filter(({ points }) => points.length > 0),
  });
}

function choiceChart({ id, bands, choices }: Audited): Chart {
  const isRaw = choices[0].kind !== "score";
  const series = choices.map(({ choice, kind, share, shares }, k): Series => {
    const name = kind === "omitted" ? "no answer" : shortened(choice, LONGEST_LABEL);
    return {
      label: `${name} (${kind === "key" ? "key, " : ""}${percent(share)})`,
      style: nthStyle(k),
      mark: kind === "key" ? "line-point" : "line",
      points: bands.map(({ ability }, band) => ({ x: ability, y: shares[band] })),
    };
  });
  const [key, rival] = ["key", "wrong"].map(
    (kind) =>
      choices
        .filter((each) => each.kind === kind)
        .sort((one, other) => (other.correlation ?? 0) - (one.correlation ?? 0))[0],
  );
  const correlations =
    key && rival
      ? ` The key correlates ${decimal(key.correlation, 2)} with ability, and choice ${rival.choice}, the highest of the others, ${decimal(rival.correlation, 2)}.`
      : "";
  return seriesChart({
    title: `${id}: ${isRaw ? "choices" : "categories"}`,
    caption: `In brackets is the share of all answers.${correlations}`,
    alternative: `How the share of each of ${choices.length} answers changes with ability.`,
    x: ABILITY,
    y: { label: "Share of people", isShare: true, domain: [0, 1] },
    series,
  });
}

/** An item's observed and expected curves and, if it has more than right and wrong, each choice's. */
export function itemCharts(item: Audited, why: string): Chart[] {
  if (item.bands.length < 2) return [];
  return [fitChart(item, why), ...(item.choices.length > 0 ? [choiceChart(item)] : [])];
}
