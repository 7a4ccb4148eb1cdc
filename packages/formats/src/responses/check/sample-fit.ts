import { type Answers, clamp, evenGrid, type ItemBank, quantiles, sum } from "@thetakit/irt-core/internal";
import { type Chances, chancesOf, type Rival } from "./rivals.js";

const ABILITIES = 49;
/** Beside the abilities are two classes of people who guess, and get this share of right/wrong items right. */
const GUESSING = [0.2, 0.3];
const NODES = ABILITIES + GUESSING.length;
const EM_CYCLES = 15;
const OPENING_ITEMS = 3;
const MOST_STRATA = 5;
const LEAST_IN_STRATUM = 40;
/** No answer is impossible: anyone may slip. */
const SLIP = 1e-4;

/** The probability of each score at each node. */
type Table = Float64Array[];

/** Sittings on one dimension, and abilities that span their items, on whatever scale those are. */
export class Sample {
  readonly items: readonly number[];
  readonly answers: number;
  /** By sitting, the node nearest to the mean location of the items that something outside it may have chosen. */
  readonly targets: readonly number[];
  private readonly grid: Float64Array;
  private readonly stated = new Map<number, Table>();

  constructor(
    readonly bank: ItemBank,
    readonly sittings: readonly Answers[],
  ) {
    const items = new Set<number>();
    // On one dimension, all but the opening items follow the sitting's own answers.
    const opening = bank.dimensions.length === 1 ? OPENING_ITEMS : Infinity;
    const means = sittings.map((answers) => {
      let sum = 0;
      for (let k = 0; k < answers.length; k++) {
        items.add(answers.items[k]);
        if (k < opening) sum += bank.curves[answers.items[k]].location;
      }
      return sum / Math.min(answers.length, opening);
    });
    this.items = [...items];
    this.answers = sittings.reduce((sum, { length }) => sum + length, 0);
    const steps = this.items.flatMap((item) => [bank.curves[item].location, ...bank.items[item].thresholds]);
    const slopes = this.items.map((item) => bank.curves[item].slope);
    const margin = 5 / quantiles(slopes, [0.5])[0];
    const [lowest, highest] = quantiles(steps, [0.03, 0.97]);
    const [low, high] = [lowest - margin, highest + margin];
    this.grid = evenGrid(low, high, ABILITIES);
    this.targets = means.map((mean) =>
      Math.round(clamp((mean - low) / (high - low), 0, 1) * (ABILITIES - 1)),
    );
    for (const item of items) this.stated.set(item, this.tabulate(item, chancesOf(bank.curves[item])));
  }

  statedTable(item: number): Table {
    return this.stated.get(item) as Table;
  }

  /** Undefined if the rival says of this item what the bank says. */
  rivalTable(item: number, rival: Pick<Rival, "chancesOf">): Table | undefined {
    const chances = rival.chancesOf(this.bank.items[item], chancesOf(this.bank.curves[item]));
    return chances && this.tabulate(item, chances);
  }

  private tabulate(item: number, chances: Chances): Table {
    const { categories } = this.bank.curves[item];
    const guesses = GUESSING.map((right) =>
      categories === 2 ? [1 - right, right] : new Array<number>(categories).fill(1 / categories),
    );
    const byNode = [...Array.from(this.grid, chances), ...guesses];
    return Array.from({ length: categories }, (_, k) => {
      const row = new Float64Array(NODES);
      for (let g = 0; g < NODES; g++) row[g] = byNode[g][k] + SLIP;
      return row;
    });
  }
}

/**
 * The sample's marginal likelihood under one account of its items. The distribution of ability is estimated on the
 * grid by EM (Bock and Aitkin, 1981), so nothing is assumed of its mean, spread or shape. Adaptive selection drops
 * out of a ratio of two such likelihoods (Mislevy and Wu, 1996).
 */
export class SampleFit {
  /** By sitting. */
  readonly logLikelihoods: Float64Array;
  /** By sitting and node. */
  private readonly posteriors: Float64Array;

  /**
   * @param tables Those that differ from the bank's, by item.
   * @param isTargeted Estimates the distribution of ability less the sitting's target, in strata of targets. That allows
   *   for items chosen by something outside the sitting, such as an earlier score.
   */
  constructor(
    readonly sample: Sample,
    tables: ReadonlyMap<number, Table | undefined> = new Map(),
    isTargeted = false,
  ) {
    const { sittings } = sample;
    const likelihoods = new Float64Array(sittings.length * NODES).fill(1);
    this.logLikelihoods = new Float64Array(sittings.length);
    for (const [person, { items, responses, length }] of sittings.entries()) {
      const own = likelihoods.subarray(person * NODES, (person + 1) * NODES);
      for (let k = 0; k < length; k++) {
        const row = (tables.get(items[k]) ?? sample.statedTable(items[k]))[responses[k]];
        for (let g = 0; g < NODES; g++) own[g] *= row[g];
        if (k % 50 === 49) this.logLikelihoods[person] += Math.log(normalise(own));
      }
    }
    this.posteriors = new Float64Array(likelihoods.length);
    this.estimateAbilities(likelihoods, isTargeted);
  }

  /** Visits each answer with the posterior of its person's ability, from their other answers. */
  forEachAnswer(visit: (item: number, response: number, posterior: Float64Array) => void): void {
    const others = new Float64Array(NODES);
    for (const [person, { items, responses, length }] of this.sample.sittings.entries()) {
      for (let k = 0; k < length; k++) {
        const row = this.sample.statedTable(items[k])[responses[k]];
        for (let g = 0; g < NODES; g++) others[g] = this.posteriors[person * NODES + g] / row[g];
        normalise(others);
        visit(items[k], responses[k], others);
      }
    }
  }

  private estimateAbilities(likelihoods: Float64Array, isTargeted: boolean): void {
    const { posteriors } = this;
    const { targets } = this.sample;
    const strata = isTargeted ? Math.min(Math.ceil(targets.length / LEAST_IN_STRATUM), MOST_STRATA) : 1;
    const sorted = [...targets].sort((one, other) => one - other);
    const size = NODES + ABILITIES;
    const middleRank = (target: number): number => (sorted.indexOf(target) + sorted.lastIndexOf(target)) / 2;
    const starts = targets.map((target) =>
      strata > 1 ? size * Math.floor((strata * middleRank(target)) / sorted.length) : 0,
    );
    let prior = new Float64Array(strata * size).fill(1);
    for (let cycle = 0; cycle <= EM_CYCLES; cycle++) {
      const counts = new Float64Array(prior.length);
      for (let person = 0; person < targets.length; person++) {
        const first = person * NODES;
        const abilities = starts[person] + (isTargeted ? ABILITIES - targets[person] : 0);
        const guessers = starts[person] + ABILITIES;
        let total = 0;
        for (let g = 0; g < NODES; g++) {
          posteriors[first + g] = likelihoods[first + g] * prior[g + (g < ABILITIES ? abilities : guessers)];
          total += posteriors[first + g];
        }
        for (let g = 0; g < NODES; g++)
          counts[g + (g < ABILITIES ? abilities : guessers)] += posteriors[first + g] / total;
        if (cycle === EM_CYCLES) this.logLikelihoods[person] += Math.log(total);
      }
      for (const start of new Set(starts)) normalise(counts.subarray(start, start + size));
      prior = counts;
    }
  }
}

/** Scales values to sum to 1, and returns what they summed to. */
function normalise(values: Float64Array): number {
  const total = sum(values);
  const factor = 1 / total;
  for (let g = 0; g < values.length; g++) values[g] *= factor;
  return total;
}
