import type { Link } from "./ability-model.js";
import { type BivariateNormal, logPartition } from "./bivariate-normal.js";
import type { DimensionLikelihood } from "./tabulated-likelihood.js";
import { TiltedNodes } from "./tilted-nodes.js";

/** Node spacings in standard deviations. The trapezoid rule's error on a normal curve is 2·exp(−2π²/spacing²). */
const THETA_SPACING = 1.5;
const ETA_SPACING = 1.2;
/** The link's slope is read this many standard deviations above the expected η, or at the cavity's if higher. */
const ETA_MARGIN = 1.5;
/** The most by which the likelihood is taken to narrow the cavity's η. */
const MOST_NARROWING = 80;
/** Nodes on either side of the expected η. */
const MOST_COLUMNS = 500;
/** The most by which a log likelihood is taken to rise between nodes. */
const OVERSHOOT = 1;

/** The nodes outside which a log likelihood is too far below its highest value to matter. */
class Support {
  first = 0;
  last = 0;

  reset(nodeCount: number): void {
    this.first = 0;
    this.last = nodeCount - 1;
  }

  narrow({ values, highest }: DimensionLikelihood["initial"], depth: number): void {
    const floor = highest - depth;
    let { first, last } = this;
    while (first < last && values[first] < floor) first++;
    while (first < last && values[last] < floor) last--;
    this.first = first;
    this.last = last;
  }
}

/**
 * One dimension's tilted distribution: a normal cavity on (θ, η) times the exact likelihood
 * L_verification(θ)·L_initial(θ + link(η)), integrated by the trapezoid rule. θ takes nodes of the likelihood's
 * grid, spaced by the sharpest curvature there is. No likelihood exceeds its highest value, so only an ellipse
 * of the cavity can matter, and of that only where neither likelihood is negligible; searching it finds every mode.
 */
export class TiltedDistribution {
  readonly nodes: TiltedNodes;
  /** The highest log density met, less the likelihood's bound. Weights and sums are relative to it. */
  private peak = 0;
  private logDensities: Float64Array = new Float64Array(0);
  private readonly ofInitial = new Support();
  private readonly ofVerification = new Support();

  constructor(
    private readonly likelihood: DimensionLikelihood,
    private readonly link: Link,
    private readonly negligible: number,
  ) {
    this.nodes = new TiltedNodes(likelihood);
  }

  /** `cavity` and `precision` are the cavity's two forms. `guess` has moments near those sought. */
  integrate(cavity: BivariateNormal, precision: BivariateNormal, guess: BivariateNormal): void {
    this.likelihood.tabulate();
    const { spacing, nodeCount, initial, verification } = this.likelihood;
    const initialCurvature = initial.curvature / spacing ** 2;
    const thetaCurvature = precision.thetaTheta + initialCurvature + verification.curvature / spacing ** 2;
    const slope = this.link.slope(Math.max(guess.eta + ETA_MARGIN * Math.sqrt(guess.etaEta), cavity.eta));
    const crossCurvature = precision.thetaEta + initialCurvature * slope;
    const etaCurvature =
      precision.etaEta +
      initialCurvature * slope * slope -
      (crossCurvature * crossCurvature) / thetaCurvature;
    // An exponential link can overflow.
    const narrowing = Number.isNaN(etaCurvature)
      ? Infinity
      : Math.sqrt(Math.max(etaCurvature * cavity.etaEta, 1));
    const etaStep = (ETA_SPACING * Math.sqrt(cavity.etaEta)) / Math.min(narrowing, MOST_NARROWING);
    const stride = Math.max(1, Math.floor(THETA_SPACING / Math.sqrt(thetaCurvature) / spacing));
    this.nodes.clear(stride, guess.eta, etaStep);
    this.clear(nodeCount);
    for (let side = 1; side >= -1; side -= 2) {
      for (let j = side > 0 ? 0 : -1; Math.abs(j) <= MOST_COLUMNS; j += side) {
        const eta = guess.eta + j * etaStep;
        const matters = this.addColumn(j, eta, cavity, precision);
        if (!matters && side * (eta - cavity.eta) > 0) break;
      }
    }
    const cell = (stride * spacing * etaStep) / (2 * Math.PI * Math.sqrt(cavity.determinant));
    const logUnit = Math.log(cell) + this.peak + initial.highest + verification.highest;
    this.nodes.close(logUnit + logPartition(cavity, precision), precision);
  }

  private clear(nodeCount: number): void {
    if (this.logDensities.length < nodeCount) this.logDensities = new Float64Array(nodeCount);
    this.ofInitial.reset(nodeCount);
    this.ofVerification.reset(nodeCount);
    this.peak = -Infinity;
  }

  /** Adds the nodes at one η. Returns false if it lies outside the ellipse. */
  private addColumn(j: number, eta: number, cavity: BivariateNormal, precision: BivariateNormal): boolean {
    const { origin, spacing, nodeCount, initial, verification } = this.likelihood;
    const { logDensities } = this;
    const { stride } = this.nodes;
    const offset = eta - cavity.eta;
    const top = -(offset * offset) / (2 * cavity.etaEta);
    const room = top - this.peak + this.negligible;
    if (!(room > 0)) return false;
    const step = stride * spacing;
    const centre = (cavity.theta + (cavity.thetaEta / cavity.etaEta) * offset - origin) / step;
    const fall = (precision.thetaTheta * step * step) / 2;
    const halfWidth = Math.sqrt(room / fall);
    const shift = Math.max(-nodeCount, Math.min(nodeCount, this.link.value(eta) / spacing));
    const whole = Math.floor(shift) | 0;
    const { ofInitial, ofVerification } = this;
    const lowest = Math.max(ofVerification.first, ofInitial.first > 0 ? ofInitial.first - 1 - whole : 0);
    const topmost = Math.min(
      ofVerification.last,
      ofInitial.last < nodeCount - 1 ? ofInitial.last - whole : nodeCount,
    );
    const from = Math.ceil(Math.min(nodeCount, Math.max(lowest / stride, centre - halfWidth))) | 0;
    const to = Math.floor(Math.max(-1, Math.min(topmost / stride, centre + halfWidth))) | 0;
    if (from > to) return true;

    // The initial likelihood is read between nodes, by a cubic through four; past its grid it is level.
    const t = shift - whole;
    const before = (-t * (t - 1) * (t - 2)) / 6;
    const at = ((t + 1) * (t - 1) * (t - 2)) / 2;
    const next = (-(t + 1) * t * (t - 2)) / 2;
    const after = ((t + 1) * t * (t - 1)) / 6;
    const first = initial.values;
    const second = verification.values;
    const base = top - initial.highest - verification.highest;
    let highest = -Infinity;
    for (let i = from; i <= to; i++) {
      const g = i * stride + whole;
      const between =
        g >= 1 && g < nodeCount - 2
          ? before * first[g - 1] + at * first[g] + next * first[g + 1] + after * first[g + 2]
          : first[g < 1 ? 0 : nodeCount - 1];
      const logDensity = base - fall * (i - centre) * (i - centre) + between + second[i * stride];
      logDensities[i] = logDensity;
      if (logDensity > highest) highest = logDensity;
    }
    if (highest > this.peak) this.raisePeak(highest);
    if (highest > this.peak - this.negligible) this.accumulate(j, from, to);
    return true;
  }

  private raisePeak(peak: number): void {
    this.nodes.scale(Math.exp(this.peak - peak));
    this.peak = peak;
    const depth = this.negligible + OVERSHOOT - peak;
    this.ofInitial.narrow(this.likelihood.initial, depth);
    this.ofVerification.narrow(this.likelihood.verification, depth);
  }

  private accumulate(j: number, from: number, to: number): void {
    const { logDensities, peak } = this;
    let first = from;
    let last = to;
    while (logDensities[first] < peak - this.negligible) first++;
    while (logDensities[last] < peak - this.negligible) last--;
    this.nodes.addColumn(j, logDensities, peak, first, last);
  }
}
