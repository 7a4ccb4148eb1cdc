import {
  LEAST_FORECAST_CHANCE,
  type NormalisedPosterior,
  PosteriorCore,
} from "@thetakit/estimation/internal";
import { ItemRanking } from "../item-ranking.js";
import { CELLS_PER_UNIT, roundTheta, type SelectionContext } from "../selector.js";
import { observedInformation } from "./test-information.js";

/** Keeps round-off from putting a bound below its merit. */
const ROUND_OFF = 1 + 1e-12;
const SLOPE_CLASSES = 4;
const SLOPE_RATIO = 0.7;
/** The means that an answer could leave are covered by an interval whose reach is a power of this. */
const REACH_RATIO = 1.3;
/** Its centre is a multiple of this share of its reach. */
const CENTRE_STEP = 0.25;
const CORE_TOLERANCE = 0.01;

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
  /** By the power of their reach: the places in order of their bounds over an interval, at each centre. */
  private readonly rankings = new Map<number, ItemRanking>();
  private readonly core: PosteriorCore;

  constructor(
    private readonly context: SelectionContext,
    private readonly posterior: NormalisedPosterior,
  ) {
    const { bank, candidates } = context;
    this.core = new PosteriorCore(posterior, CORE_TOLERANCE);
    const own = Array.from(candidates, (item) => bank.curves[item].slope);
    const steepest = own.reduce((most, slope) => Math.max(most, slope));
    this.slopes = Float64Array.from({ length: SLOPE_CLASSES }, (_, k) => steepest * SLOPE_RATIO ** k);
    this.slopeClasses = Int32Array.from(own, (slope) => this.slopes.findLastIndex((each) => each >= slope));
  }

  update(): void {
    this.posterior.update();
    this.core.update();
    for (let k = 0; k < SLOPE_CLASSES; k++) {
      this.lowestMeans[k] = this.tiltedMean(-this.slopes[k]);
      this.highestMeans[k] = this.tiltedMean(this.slopes[k]);
    }
  }

  /** The places of all candidates that could reach this merit, and of some others. */
  contenders(merit: number): Int32Array {
    const [from, to] = [this.lowestMeans[0], this.highestMeans[0]];
    const needed = ((to - from) / 2 + 1 / CELLS_PER_UNIT) / (1 - CENTRE_STEP / 2);
    const power = Math.ceil(Math.log(needed) / Math.log(REACH_RATIO));
    const reach = REACH_RATIO ** power;
    const step = CENTRE_STEP * reach;
    const centre = roundTheta(step * Math.round((from + to) / 2 / step));
    return (this.rankings.get(power) ?? this.rank(power, reach)).atLeast(centre, merit);
  }

  /** At least the candidate's merit, and far quicker. */
  bound(place: number): number {
    const k = this.slopeClasses[place];
    return this.boundBetween(place, this.lowestMeans[k], this.highestMeans[k]);
  }

  merit(place: number): number {
    const item = this.context.candidates[place];
    let sum = 0;
    for (let u = 0; u < this.context.bank.curves[item].categories; u++) sum += this.term(item, u);
    return sum;
  }

  /**
   * False only if the candidate's merit is below this one. Every answer starts at the most that its J can be, and
   * each in turn, the highest first, is then lowered to its J after the posterior's core, plus what J could
   * gain as the tails move the mean.
   */
  canReach(place: number, merit: number): boolean {
    const { core } = this;
    const { mean } = this.posterior;
    const item = this.context.candidates[place];
    const curve = this.context.bank.curves[item];
    const top = curve.categories - 1;
    const steepestRise = top * curve.slope * curve.informationBound;
    const ceiling = this.bound(place);
    let bound = ceiling * ROUND_OFF;
    for (let response = top; response >= 0 && bound >= merit; response--) {
      core.forecast(item, response);
      if (!(core.chance > LEAST_FORECAST_CHANCE)) continue;
      const shift = core.moment / core.chance;
      const gain = steepestRise * (core.tailMoment + Math.abs(shift) * core.tailMass);
      bound += Math.min(
        core.chance * (observedInformation(curve, mean + shift, response) - ceiling) + gain,
        0,
      );
    }
    return bound >= merit;
  }

  private boundBetween(place: number, from: number, to: number): number {
    const curve = this.context.bank.curves[this.context.candidates[place]];
    return ROUND_OFF * (curve.informationBoundBetween?.(from, to) ?? curve.informationBound);
  }

  private rank(power: number, reach: number): ItemRanking {
    const places = Int32Array.from(this.context.candidates.keys());
    const ranking = new ItemRanking(places, (place, centre) =>
      this.boundBetween(place, centre - reach, centre + reach),
    );
    this.rankings.set(power, ranking);
    return ranking;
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
