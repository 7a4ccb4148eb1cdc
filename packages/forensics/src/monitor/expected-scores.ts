import { GridPosterior } from "@thetakit/estimation/internal";
import {
  type Answers,
  type ItemBank,
  isNominal,
  LARGEST_ABILITY,
  ResponseTable,
} from "@thetakit/irt-core/internal";

const NODES = 61;
const REACH_IN_SDS = 6;
/** The population's moments follow about this many of the latest people, */
const POPULATION_MEMORY = 300;
/** and those stated count for this many at the start. */
const STATED_PEOPLE = 20;
/** Nodes with less of the posterior than this are passed over. */
const NEGLIGIBLE = 1e-5;
const LEAST_CHANCE = 1e-100;

export interface Moments {
  readonly mean: number;
  readonly sd: number;
}

/** Each category's share of full marks. Of a nominal item, the category that the ablest choose has them all. */
export function marksOf(bank: ItemBank, item: number): number[] {
  const curve = bank.curves[item];
  const categories = [...new Array(curve.categories).keys()];
  if (!isNominal(bank.items[item])) return categories.map((k) => k / (curve.categories - 1));
  const chances = categories.map((k) => curve.logProbability(LARGEST_ABILITY, k));
  return categories.map((k) => Number(k === chances.indexOf(Math.max(...chances))));
}

/** What the bank expects of each answer on one dimension, given the person's other answers. */
export class ExpectedScores {
  private readonly posterior: GridPosterior;
  /** By node, in pairs: 1/P(response), and the item's expected share of full marks over P(response). */
  private readonly withoutAnswer: ResponseTable;
  private mean: number;
  private variance: number;
  private readonly leastVariance: number;
  private people = STATED_PEOPLE;
  private first = 0;
  private last = 0;

  constructor(bank: ItemBank, { mean, sd }: Moments) {
    const [from, to] = [mean - REACH_IN_SDS * sd, mean + REACH_IN_SDS * sd];
    const quadrature = { from, to, points: NODES };
    this.posterior = new GridPosterior(bank, {
      prior: { mean, sd },
      range: [from, to],
      quadrature,
      length: 1,
    });
    const { nodes, probabilities } = this.posterior;
    this.withoutAnswer = new ResponseTable(bank, (_, response, item) => {
      const marks = marksOf(bank, item);
      const row = new Float64Array(2 * NODES);
      for (let g = 0; g < NODES; g++) {
        row[2 * g] = 1 / Math.max(probabilities.row(item, response)[g], LEAST_CHANCE);
        for (const [k, mark] of marks.entries())
          row[2 * g + 1] += mark * probabilities.row(item, k)[g] * row[2 * g];
      }
      return row;
    });
    this.mean = mean;
    this.variance = sd ** 2;
    this.leastVariance = (nodes[1] - nodes[0]) ** 2;
  }

  /** Begins a person, with the answers that measure their ability. */
  take({ items, responses, length }: Answers): void {
    const { posterior, mean, variance } = this;
    const { nodes, weights } = posterior;
    posterior.reset();
    for (let g = 0; g < NODES; g++) weights[g] = Math.exp(-((nodes[g] - mean) ** 2) / (2 * variance));
    for (let k = 0; k < length; k++) posterior.add(items[k], responses[k]);
    const least = NEGLIGIBLE * posterior.mass;
    for (this.first = 0; weights[this.first] < least; ) this.first++;
    for (this.last = NODES - 1; weights[this.last] < least; ) this.last--;
    if (length > 0) this.followPopulation();
  }

  /** The expected share of full marks, with this answer divided out of the posterior if it was one of those taken. */
  expected(item: number, response: number, wasTaken: boolean): number {
    const { weights } = this.posterior;
    const row = this.withoutAnswer.row(item, response);
    let mass = 0;
    let marks = 0;
    for (let g = this.first; g <= this.last; g++) {
      const weight = wasTaken ? weights[g] : weights[g] / row[2 * g];
      mass += weight * row[2 * g];
      marks += weight * row[2 * g + 1];
    }
    return marks / mass;
  }

  /** Online EM (Cappé and Moulines, 2009). Under a fixed prior, every item would look easier as people grew abler. */
  private followPopulation(): void {
    const { posterior } = this;
    const rate = 1 / Math.min(++this.people, POPULATION_MEMORY);
    const distance = posterior.mean - this.mean;
    this.mean += rate * distance;
    this.variance += rate * (distance ** 2 + posterior.sd() ** 2 - this.variance);
    this.variance = Math.max(this.variance, this.leastVariance);
  }
}
