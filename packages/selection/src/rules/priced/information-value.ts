import type { NormalPrior } from "@thetakit/estimation";
import { evenGrid } from "@thetakit/irt-core/internal";
import type { TestLog } from "../../pilot.js";
import type { TuningContext } from "../../rule.js";

export interface InformationValues {
  readonly population: NormalPrior;
  /** By ability, what a unit of information takes off the final error variance. Frozen tests hold this name. */
  readonly stakes: readonly number[];
}

/** Values are kept at knots that cover this many of the population's SDs on each side. */
const REACH = 4;
export const KNOTS = 33;
const KNOTS_PER_SD = (KNOTS - 1) / (2 * REACH);
/** A knot that few people come near is shrunk toward its inner neighbour, by the weight of this many. */
const SHRINKAGE_PEOPLE = 3;
/** What is kept of earlier rounds, whose prices were different. */
const FORGETTING_FACTOR = 0.97;

function placeOf({ mean, sd }: NormalPrior, theta: number): number {
  return Math.min(Math.max(((theta - mean) / sd + REACH) * KNOTS_PER_SD, 0), KNOTS - 1);
}

export function informationValueAt({ population, stakes: values }: InformationValues, theta: number): number {
  const place = placeOf(population, theta);
  const below = Math.min(Math.floor(place), KNOTS - 2);
  return values[below] * (values[below + 1] / values[below]) ** (place - below);
}

/**
 * Estimates the marginal value of information, 1/F(θ)², where F is the information that a test ends with, the population's own included.
 * F is modelled as a smooth share of the most that the bank could give, which carries it into the tails.
 */
export class InformationValueEstimator {
  private readonly knots: Float64Array;
  private readonly most: Float64Array;
  private readonly shares = new Float64Array(KNOTS);
  private readonly people = new Float64Array(KNOTS);
  private readonly priorInformation: number;

  constructor(
    private readonly context: TuningContext,
    private readonly population: NormalPrior,
  ) {
    const { bank, candidates, length } = context;
    this.priorInformation = population.sd ** -2;
    this.knots = evenGrid(-REACH, REACH, KNOTS).map((sds) => population.mean + sds * population.sd);
    this.most = this.knots.map((theta) =>
      Float64Array.from(candidates, (item) => bank.curves[item].information(theta))
        .sort()
        .slice(-length)
        .reduce((sum, information) => sum + information, this.priorInformation),
    );
  }

  add({ people, abilities, starts, items }: TestLog): this {
    const { curves } = this.context.bank;
    for (let knot = 0; knot < KNOTS; knot++) {
      this.shares[knot] *= FORGETTING_FACTOR;
      this.people[knot] *= FORGETTING_FACTOR;
    }
    for (let person = 0; person < people; person++) {
      const knot = Math.round(placeOf(this.population, abilities[person]));
      let information = this.priorInformation;
      for (let at = starts[person]; at < starts[person + 1]; at++)
        information += curves[items[at]].information(this.knots[knot]);
      this.shares[knot] += information / this.most[knot];
      this.people[knot]++;
    }
    return this;
  }

  /** In units of the value in the best test at the population's mean. */
  values(): number[] {
    const middle = (KNOTS - 1) / 2;
    const values = new Array<number>(KNOTS);
    const total = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 1);
    for (const outward of [-1, 1]) {
      let share = total(this.shares) / total(this.people);
      for (let knot = middle; knot >= 0 && knot < KNOTS; knot += outward) {
        share = (this.shares[knot] + SHRINKAGE_PEOPLE * share) / (this.people[knot] + SHRINKAGE_PEOPLE);
        values[knot] = (this.most[middle] / (share * this.most[knot])) ** 2;
      }
    }
    return values;
  }
}
