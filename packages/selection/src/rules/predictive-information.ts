import { LEAST_FORECAST_CHANCE, type NormalisedPosterior } from "@thetakit/estimation/internal";
import type { SelectionContext } from "../selector.js";
import { observedInformation } from "./test-information.js";

/** Keeps round-off from putting a bound below its merit. */
const ROUND_OFF = 1 + 1e-12;
const SLOPE_CLASSES = 4;
const SLOPE_RATIO = 0.7;

/**
 * Σ p(u)·Jᵤ(μᵤ): answer u has posterior chance p(u) and observed information Jᵤ, and leaves the posterior mean μᵤ.
 * Candidates are given by their place in the context's list.
 */
export class PredictiveInformation {
  /** Each is a fixed share of the one before, and the first is the steepest candidate's. */
  private readonly slopes: Float64Array;
  /** By candidate, the last of those that is no less than its own. */
  private readonly slopeClasses: Int32Array;
  /** By slope: no answer to such an item leaves the mean outside these. */
  private readonly lowestMeans = new Float64Array(SLOPE_CLASSES);
  private readonly highestMeans = new Float64Array(SLOPE_CLASSES);

  constructor(
    private readonly context: SelectionContext,
    private readonly posterior: NormalisedPosterior,
  ) {
    const { bank, candidates } = context;
    const own = Array.from(candidates, (item) => bank.curves[item].slope);
    const steepest = own.reduce((most, slope) => Math.max(most, slope));
    this.slopes = Float64Array.from({ length: SLOPE_CLASSES }, (_, k) => steepest * SLOPE_RATIO ** k);
    this.slopeClasses = Int32Array.from(own, (slope) => this.slopes.findLastIndex((each) => each >= slope));
  }

  update(): void {
    this.posterior.update();
    for (let k = 0; k < SLOPE_CLASSES; k++) {
      this.lowestMeans[k] = this.tiltedMean(-this.slopes[k]);
      this.highestMeans[k] = this.tiltedMean(this.slopes[k]);
    }
  }

  /** At least the candidate's merit, and far quicker. */
  bound(place: number): number {
    const curve = this.context.bank.curves[this.context.candidates[place]];
    const k = this.slopeClasses[place];
    return (
      ROUND_OFF *
      (curve.informationBoundBetween?.(this.lowestMeans[k], this.highestMeans[k]) ?? curve.informationBound)
    );
  }

  merit(place: number): number {
    const item = this.context.candidates[place];
    let sum = 0;
    for (let u = 0; u < this.context.bank.curves[item].categories; u++) sum += this.term(item, u);
    return sum;
  }

  /**
   * False only if the candidate's merit is below this one. Every answer starts at the most that its J can be, and
   * each in turn, the likelier extreme first, is then lowered to its own.
   */
  canReach(place: number, merit: number): boolean {
    const ceiling = this.bound(place);
    let bound = ceiling * ROUND_OFF;
    const item = this.context.candidates[place];
    const { categories, location } = this.context.bank.curves[item];
    const isEasy = location < this.posterior.mean;
    for (let k = 0; k < categories && bound >= merit; k++) {
      const term = this.term(item, isEasy ? categories - 1 - k : k);
      bound += term - this.posterior.chance * ceiling;
    }
    return bound >= merit;
  }

  /** The mean of the posterior times e^(slope·θ). A likelihood whose logarithm is less steep moves it less. */
  private tiltedMean(slope: number): number {
    const { nodes, weights, first, last } = this.posterior;
    const [start, side] = slope > 0 ? [last, -1] : [first, 1];
    const fall = Math.exp(-Math.abs(slope) * (nodes[1] - nodes[0]));
    let mass = 0;
    let moment = 0;
    for (let g = start, tilt = 1; g >= first && g <= last; g += side, tilt *= fall) {
      mass += weights[g] * tilt;
      moment += weights[g] * tilt * nodes[g];
    }
    return moment / mass;
  }

  private term(item: number, response: number): number {
    const { posterior } = this;
    posterior.forecast(item, response);
    if (!(posterior.chance > LEAST_FORECAST_CHANCE)) return 0;
    const curve = this.context.bank.curves[item];
    return posterior.chance * observedInformation(curve, posterior.mean + posterior.shift, response);
  }
}
