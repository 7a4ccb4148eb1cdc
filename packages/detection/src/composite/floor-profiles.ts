import { MultivariateNormal } from "@thetakit/estimation/internal";
import { dot, Random } from "@thetakit/irt-core/internal";
import type { CompositeCurves } from "./composite-curves.js";

const PAIRS = 100;
const SEED = 1939;

/** Opposite pairs of departures from the mean profile, each with a composite of 0. Always the same for a population. */
function drawProfiles({ population, slopes }: CompositeCurves): Float64Array[] {
  const { mean, covariance, weights } = population;
  if (mean.length === 1) return [new Float64Array(1)];
  const abilities = new MultivariateNormal({ mean: mean.map(() => 0), covariance });
  const random = new Random(SEED, "profiles");
  const draw = new Float64Array(mean.length);
  return Array.from({ length: PAIRS }, () => {
    abilities.draw(random, draw);
    const composite = dot(weights, draw);
    return [1, -1].map((sign) => draw.map((ability, k) => sign * (ability - slopes[k] * composite)));
  }).flat();
}

/**
 * How someone whose composite is at the floor would answer, given their proctored answers so far. On a battery their
 * profile across subtests is unknown, and is learnt from those answers among a fixed sample of the population's.
 */
export class FloorProfiles {
  private readonly profiles: Float64Array[];
  private readonly weights: Float64Array;
  private floor = 0;

  constructor(private readonly curves: CompositeCurves) {
    this.profiles = drawProfiles(curves);
    this.weights = new Float64Array(this.profiles.length);
  }

  start(floor: number): void {
    this.floor = floor;
    this.weights.fill(1 / this.weights.length);
  }

  /** Writes the chance that each response to an item had, and then learns from the one given. */
  add(item: number, given: number, chances: Float64Array): void {
    const { weights, profiles } = this;
    const { bank } = this.curves;
    const curve = bank.curves[item];
    const centre = this.curves.abilityAt(item, this.floor);
    chances.fill(0);
    for (let k = 0; k < profiles.length; k++) {
      const ability = centre + bank.abilityAlong(item, profiles[k]);
      const weight = weights[k];
      for (let response = 0; response < curve.categories; response++) {
        const joint = weight * Math.max(curve.probability(ability, response), Number.EPSILON);
        chances[response] += joint;
        if (response === given) weights[k] = joint;
      }
    }
    for (let k = 0; k < weights.length; k++) weights[k] /= chances[given];
  }
}
