import * as Plot from "@observablehq/plot";
import type { Plan } from "@thetakit/engine";
import { sum } from "@thetakit/irt-core/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { bandAxis } from "../charts/bands.js";
import { EVIDENCE_LABEL, HELPED, HONEST } from "../charts/evidence.js";
import { lengthsChart } from "../charts/lengths.js";
import { seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { colour } from "../design/theme.js";
import { honestOf, hypothesesOf } from "../plan/assumptions.js";
import { bandPoints } from "../plan/charts.js";
import { count, people } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { rateBasis, retestRate } from "./rates.js";
import { type CohortTally, EVIDENCE_REACH } from "./tally.js";

export function pointingToChange({ evidence }: CohortTally): number {
  return sum(evidence.slice(EVIDENCE_REACH));
}

export function evidenceSpreadChart(tally: CohortTally): Chart {
  const bins = tally.evidence.map((y, k) => ({ x1: k - EVIDENCE_REACH, x2: k + 1 - EVIDENCE_REACH, y }));
  const fill = colour("grey");
  const [above, below] = hypothesesOf(tally.plan ?? { verifyPassers: false });
  return seriesChart({
    title: "The evidence across the cohort",
    caption: `Below zero a person's answers fit ${below} better; above, ${above}. The outermost bars hold everyone beyond them.`,
    alternative: `Of ${people(tally.weighed)} with proctored answers, ${count(pointingToChange(tally))} have evidence above zero.`,
    x: { label: EVIDENCE_LABEL, domain: [-EVIDENCE_REACH, EVIDENCE_REACH] },
    y: { label: "People", isCount: true, fromZero: true },
    backdrop: [
      Plot.rectY(bins, { x1: "x1", x2: "x2", y: "y", fill, insetLeft: 1, insetRight: 1 }),
      Plot.ruleX([0], { ...REFERENCE_LINE, stroke: colour("ink") }),
    ],
    series: [],
  });
}

export function retestsByBandChart({ bands, contradictsPlan }: CohortTally, plan: Plan): Chart {
  const points = bands.flatMap((band, k) => {
    const rate = retestRate(band);
    return band.decided > 0 ? [{ ...rate, x: k + 1, y: rate.value }] : [];
  });
  return seriesChart({
    title: "Retests by score band",
    caption: `${contradictsPlan ? "This cohort contradicts the plan, so the line does not describe its honest people" : `A rate well above the line is more than chance explains among the plan's ${honestOf(plan)}`}.${plan.verifyPassers ? " Lucky passers are retested too, mostly in the lowest bands." : ""} Bars and the band are 95% intervals.`,
    alternative: `Retests from the lowest band to the highest: ${listed(
      bands.map(({ decided, retests }) => `${count(retests)} of ${count(decided)}`),
      bands.length,
    )}.`,
    x: bandAxis(plan.bands),
    y: { label: "Decided people asked to retest", isShare: true, fromZero: true },
    backdrop: [
      Plot.ruleX(points, {
        x: "x",
        y1: "low",
        y2: "high",
        stroke: HELPED.colour,
        strokeWidth: 1.25,
      }),
    ],
    series: [
      { label: "This cohort", style: HELPED, mark: "point", points },
      {
        label: `If all ${plan.verifyPassers ? "deserved to pass" : "were honest"} (${rateBasis(plan)})`,
        style: HONEST,
        mark: "line",
        points: bandPoints(plan.bands, "falseAlarm"),
      },
    ],
  });
}

export function decisionLengthsChart({ lengths, decisions }: CohortTally): Chart {
  const groups = [
    { label: "Confirmed", style: HONEST, counts: lengths.confirmed, size: decisions.confirmed },
    { label: "Retest", style: HELPED, counts: lengths.retest, size: decisions.retest },
  ];
  return lengthsChart(
    groups.filter(({ size }) => size > 0),
    false,
  );
}
