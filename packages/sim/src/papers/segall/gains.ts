import { type ResolvedAbilities, SurrogateGenerator } from "@thetakit/detection/internal";
import { MultivariateNormal } from "@thetakit/estimation/internal";
import { Random } from "@thetakit/irt-core";
import { mean } from "@thetakit/irt-core/internal";
import { Mean } from "../../metrics/mean.js";
import type { Rate } from "../../metrics/roc.js";

/** Errors come from the spread between this many equal parts of the sample. */
const BATCHES = 10;

/** Of one dimension's raw gains. Kurtosis is the excess over 3. */
export type GainMoments = Readonly<Record<"mean" | "sd" | "skewness" | "kurtosis", Rate>>;

export interface GainFigures {
  /** By dimension. */
  readonly moments: GainMoments[];
  /** The mean correlation of a log gain with an ability. */
  readonly gainWithAbility: Rate;
  /** The mean correlation of two log gains. */
  readonly amongGains: Rate;
}

function centralMoment(values: Float64Array, power: number): number {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** power));
}

/** By person, the sum of their standard scores. The mean product of two such sums is a sum of correlations. */
function standardSum(columns: readonly Float64Array[]): Float64Array {
  const sums = new Float64Array(columns[0].length);
  for (const column of columns) {
    const [centre, sd] = [mean(column), Math.sqrt(centralMoment(column, 2))];
    for (let n = 0; n < sums.length; n++) sums[n] += (column[n] - centre) / sd;
  }
  return sums;
}

function withError(
  columns: readonly Float64Array[],
  figure: (columns: readonly Float64Array[]) => number,
): Rate {
  const size = Math.floor(columns[0].length / BATCHES);
  const parts = new Mean();
  for (let batch = 0; batch < BATCHES; batch++) {
    parts.add(figure(columns.map((column) => column.subarray(batch * size, (batch + 1) * size))));
  }
  return { value: figure(columns), se: parts.se };
}

function momentsOf(gains: Float64Array): GainMoments {
  const of = (figure: (values: Float64Array) => number): Rate =>
    withError([gains], ([values]) => figure(values));
  return {
    mean: of(mean),
    sd: of((values) => Math.sqrt(centralMoment(values, 2))),
    skewness: of((values) => centralMoment(values, 3) / centralMoment(values, 2) ** 1.5),
    kurtosis: of((values) => centralMoment(values, 4) / centralMoment(values, 2) ** 2 - 3),
  };
}

/** Table 3 and the correlations of section 3.2 of Segall (2001), from `draws` runs of the surrogate generator. */
export function gainFigures(population: ResolvedAbilities, draws: number, seed: number): GainFigures {
  const count = population.dimensions.length;
  const people = new MultivariateNormal(population);
  const generator = new SurrogateGenerator(population);
  const random = new Random(seed, "gain figures");
  const [own, gain] = [new Float64Array(count), new Float64Array(count)];
  const abilities = Array.from(own, () => new Float64Array(draws));
  const gains = Array.from(own, () => new Float64Array(draws));
  for (let n = 0; n < draws; n++) {
    people.draw(random, own);
    generator.drawGains(own, random, gain);
    for (let k = 0; k < count; k++) {
      abilities[k][n] = own[k];
      gains[k][n] = gain[k];
    }
  }
  const logGains = gains.map((column) => column.map(Math.log));
  return {
    moments: gains.map(momentsOf),
    gainWithAbility: withError([...logGains, ...abilities], (columns) => {
      const ofAbilities = standardSum(columns.slice(count));
      return mean(standardSum(columns.slice(0, count)).map((sum, n) => sum * ofAbilities[n])) / count ** 2;
    }),
    amongGains: withError(
      logGains,
      (columns) => (centralMoment(standardSum(columns), 2) - count) / (count * (count - 1)),
    ),
  };
}
