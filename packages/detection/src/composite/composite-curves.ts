import { ForecastTable, type NormalMoments, PoolRows } from "@thetakit/estimation/internal";
import { dot, evenGrid, type ItemBank, normalWeights, ResponseTable } from "@thetakit/irt-core/internal";
import type { ResolvedAbilities, ResolvedPopulation } from "../population/population.js";

/** The grid reaches this many of the composite's standard deviations either side of its mean. */
const REACH = 6;
const NODES = 97;
/** No node is ruled out for good, whatever the prior or an item's slope. */
export const LEAST_FACTOR = 1e-30;
/** Standard normal points and weights, for the part of an ability that the composite leaves open. */
const POINTS = evenGrid(-3, 3, 9);
const WEIGHTS = normalWeights(POINTS);

/** w′Φw under the square root. */
export function compositeSd({
  weights,
  covariance,
}: NormalMoments & Pick<ResolvedAbilities, "weights">): number {
  return Math.sqrt(
    dot(
      weights,
      covariance.map((row) => dot(row, weights)),
    ),
  );
}

/**
 * Each proctored item's response curves along the composite ability c = w′θ, averaged over the population's profiles:
 * θ | c is normal, with mean μ + β·(c − w′μ), β = Φw/w′Φw, and covariance Φ − ββ′·w′Φw. On one dimension they are the
 * items' own curves.
 */
export class CompositeCurves {
  readonly mean: number;
  readonly sd: number;
  /** β, by dimension. */
  readonly slopes: readonly number[];
  readonly nodes: Float64Array;
  /** Response probabilities at the nodes, none below `LEAST_FACTOR`. */
  readonly table: ResponseTable;
  readonly rows: PoolRows;
  readonly forecasts: ForecastTable;
  /** By item: 1 if it measures a dimension that has weight in the composite. */
  readonly counts: Uint8Array;
  /** By item: the ability along it is normal, with mean intercept + slope·c. */
  private readonly along: { intercept: number; slope: number; sd: number }[];

  constructor(
    readonly bank: ItemBank,
    readonly population: ResolvedPopulation,
  ) {
    const { mean, covariance, weights, occasionMean } = population;
    this.mean = dot(weights, mean);
    this.sd = compositeSd(population);
    this.slopes = covariance.map((row) => dot(row, weights) / this.sd ** 2);
    this.nodes = evenGrid(this.mean - REACH * this.sd, this.mean + REACH * this.sd, NODES);
    this.counts = Uint8Array.from(bank.loadings, (loadings) =>
      Number(loadings.some(({ dimension }) => weights[dimension] > 0)),
    );
    this.along = bank.items.map((_, item) => {
      const slope = bank.abilityAlong(item, this.slopes);
      const variance = bank.abilityAlong(
        item,
        covariance.map((row) => bank.abilityAlong(item, row)),
      );
      return {
        intercept: bank.abilityAlong(item, mean) + occasionMean - slope * this.mean,
        slope,
        sd: Math.sqrt(Math.max(variance - (slope * this.sd) ** 2, 0)),
      };
    });
    this.table = new ResponseTable(bank, (_, response, item) =>
      this.nodes.map((composite) => Math.max(this.probability(item, composite, response), LEAST_FACTOR)),
    );
    this.rows = new PoolRows(bank);
    this.forecasts = new ForecastTable(bank, this.rows.items, this.nodes, this.probability.bind(this));
  }

  /** The mean ability along an item, among people of this composite. */
  abilityAt(item: number, composite: number): number {
    return this.along[item].intercept + this.along[item].slope * composite;
  }

  probability(item: number, composite: number, response: number): number {
    const curve = this.bank.curves[item];
    const centre = this.abilityAt(item, composite);
    if (this.slopes.length === 1) return curve.probability(centre, response);
    let sum = 0;
    for (let k = 0; k < POINTS.length; k++)
      sum += WEIGHTS[k] * curve.probability(centre + this.along[item].sd * POINTS[k], response);
    return sum;
  }
}
