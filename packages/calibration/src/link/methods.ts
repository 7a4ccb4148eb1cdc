import { dot, mean, median, standardDeviation, sum } from "@thetakit/irt-core/internal";
import type { Anchor } from "./anchor.js";
import type { Transformation } from "./rescale.js";

export const LINK_METHODS = ["stocking-lord", "haebara", "mean-sigma"] as const;
export type LinkMethod = (typeof LINK_METHODS)[number];

const MOST_STEPS = 100;
const NUDGE = 1e-6;
const LEAST_STEP = 1e-7;

/** Weighted differences between the two calibrations, whose squares a method sums. */
type Residuals = (anchors: readonly Anchor[], transformation: Transformation) => Float64Array;

/** Of each category's curve (Haebara, 1980). */
const categoryResiduals: Residuals = (anchors, transformation) => {
  const residuals = new Float64Array(sum(anchors.map(({ target }) => target.length)));
  let next = 0;
  for (const anchor of anchors) {
    const { target, categories, weighting } = anchor;
    const linked = anchor.linked(transformation);
    for (let at = 0; at < linked.length; at++)
      residuals[next++] =
        (linked[at] - target[at]) * Math.sqrt(weighting.weights[Math.floor(at / categories)]);
  }
  return residuals;
};

/** Of the anchors' expected total (Stocking and Lord, 1983). Nominal items have no score, and keep their categories. */
const totalResiduals: Residuals = (anchors, transformation) => {
  const { weights } = anchors[0].weighting;
  const gaps = new Float64Array(weights.length);
  for (const anchor of anchors) if (!anchor.isNominal) anchor.addScoreGaps(gaps, transformation);
  const nominal = anchors.filter(({ isNominal }) => isNominal);
  return Float64Array.from([
    ...gaps.map((gap, q) => Math.sqrt(weights[q]) * gap),
    ...categoryResiduals(nominal, transformation),
  ]);
};

/** Rasch items keep their common slope, so only the intercept is free. */
function hasFixedSlope(anchors: readonly Anchor[]): boolean {
  return anchors.every(({ isRasch }) => isRasch);
}

/** The slope that the discriminations alone imply. */
export function slopeRatio(anchors: readonly Anchor[]): number {
  return median(anchors.map(({ newCurve, oldCurve }) => newCurve.slope / oldCurve.slope));
}

/** Gauss and Newton's method in ln slope and intercept, halving a step that does not help. */
function leastSquares(anchors: readonly Anchor[], residualsAt: Residuals): Transformation {
  const { nodes } = anchors[0].weighting;
  const unit = (nodes[nodes.length - 1] - nodes[0]) / 8;
  const from = (start: Transformation, stretch: number, shift: number): Transformation => ({
    slope: start.slope * Math.exp(stretch),
    intercept: start.intercept + unit * shift,
  });
  const slope = slopeRatio(anchors);
  const intercept = median(
    anchors.map(({ newCurve, oldCurve }) => oldCurve.location - slope * newCurve.location),
  );
  let here: Transformation = { slope, intercept };
  let residuals = residualsAt(anchors, here);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const [byStretch, byShift] = [from(here, NUDGE, 0), from(here, 0, NUDGE)].map((near) => {
      const slopes = residualsAt(anchors, near);
      for (let k = 0; k < slopes.length; k++) slopes[k] = (slopes[k] - residuals[k]) / NUDGE;
      return slopes;
    });
    const [cross, shifts] = [dot(byStretch, byShift), dot(byShift, byShift)];
    const stretch = hasFixedSlope(anchors)
      ? 0
      : ((cross * dot(byShift, residuals)) / shifts - dot(byStretch, residuals)) /
        (dot(byStretch, byStretch) - cross ** 2 / shifts);
    const shift = -(dot(byShift, residuals) + cross * stretch) / shifts;
    const length = Math.hypot(stretch, shift);
    if (!Number.isFinite(length)) break;
    for (let share = Math.min(1, 1 / length); ; share /= 2) {
      if (share * length < LEAST_STEP) return here;
      const there = from(here, share * stretch, share * shift);
      const next = residualsAt(anchors, there);
      if (dot(next, next) >= dot(residuals, residuals)) continue;
      [here, residuals] = [there, next];
      break;
    }
  }
  return { slope: Number.NaN, intercept: Number.NaN };
}

/** Matches the mean and SD of the difficulties and thresholds (Marco, 1977). */
function meanSigma(anchors: readonly Anchor[]): Transformation {
  const [fresh, old] = [0, 1].map((side) =>
    anchors.flatMap(({ locations }) => locations.map((pair) => pair[side])),
  );
  const slope = hasFixedSlope(anchors)
    ? slopeRatio(anchors)
    : standardDeviation(old) / standardDeviation(fresh);
  return { slope, intercept: mean(old) - slope * mean(fresh) };
}

/** Its slope is not a positive number if the anchors do not determine it. */
export function transformationBy(method: LinkMethod, anchors: readonly Anchor[]): Transformation {
  if (method === "mean-sigma") return meanSigma(anchors);
  return leastSquares(anchors, method === "haebara" ? categoryResiduals : totalResiduals);
}
