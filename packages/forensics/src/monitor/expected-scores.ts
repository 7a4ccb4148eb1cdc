import { type NormalPrior, PatternTable, SUM, WindowedPosterior } from "@thetakit/estimation/internal";
import { type Answers, evenGrid, type ItemBank, isNominal, ResponseTable } from "@thetakit/irt-core/internal";
import { rightScore } from "../right-score.js";

const NODES = 61;
const REACH_IN_SDS = 6;
/** The population's moments follow about so many of the latest people. */
const MEMORY = { mean: 20, variance: 300 };
/** Nodes whose log posterior is this far below the highest are passed over. */
const NEGLIGIBLE = 10;
const LEAST_LOG_CHANCE = -200;

/** Each category's share of full marks. Of a nominal item, the category that the ablest choose has them all. */
export function marksOf(bank: ItemBank, item: number): number[] {
  const right = rightScore(bank, item);
  return Array.from({ length: bank.curves[item].categories }, (_, k) =>
    isNominal(bank.items[item]) ? Number(k === right) : k / right,
  );
}

/** What the bank expects of each answer on one dimension, given the person's other answers. */
export class ExpectedScores {
  private readonly logLikelihoods: PatternTable;
  /** By node, in pairs: 1/P(response), and the item's expected share of full marks over P(response). */
  private readonly withoutAnswer: ResponseTable;
  private readonly posterior: WindowedPosterior;
  private mean: number;
  private variance: number;

  constructor(bank: ItemBank, { mean, sd }: NormalPrior) {
    const nodes = evenGrid(mean - REACH_IN_SDS * sd, mean + REACH_IN_SDS * sd, NODES);
    const logs = new ResponseTable(bank, (curve, response) =>
      nodes.map((theta) => Math.max(curve.logProbability(theta, response), LEAST_LOG_CHANCE)),
    );
    this.posterior = new WindowedPosterior(nodes);
    this.logLikelihoods = new PatternTable(bank, logs, SUM, new Float64Array(NODES));
    this.withoutAnswer = new ResponseTable(bank, (_, response, item) => {
      const marks = marksOf(bank, item);
      const row = new Float64Array(2 * NODES);
      for (let g = 0; g < NODES; g++) {
        row[2 * g] = Math.exp(-logs.row(item, response)[g]);
        for (const [k, mark] of marks.entries())
          row[2 * g + 1] += mark * Math.exp(logs.row(item, k)[g]) * row[2 * g];
      }
      return row;
    });
    this.mean = mean;
    this.variance = sd ** 2;
  }

  /** Begins a person, with the answers that measure their ability. */
  take(answers: Answers): void {
    const { posterior, mean, variance } = this;
    const { nodes, weights } = posterior;
    this.logLikelihoods.combine(answers, weights);
    for (let g = 0; g < NODES; g++) weights[g] -= (nodes[g] - mean) ** 2 / (2 * variance);
    posterior.normaliseLogs(NEGLIGIBLE);
    if (answers.length > 0) this.followPopulation();
  }

  /** The expected share of full marks, with this answer divided out of the posterior if it was one of those taken. */
  expected(item: number, response: number, wasTaken: boolean): number {
    const { weights, from, to } = this.posterior;
    const row = this.withoutAnswer.row(item, response);
    let mass = 0;
    let marks = 0;
    for (let g = from; g < to; g++) {
      const weight = wasTaken ? weights[g] : weights[g] / row[2 * g];
      mass += weight * row[2 * g];
      marks += weight * row[2 * g + 1];
    }
    return marks / mass;
  }

  /** Online EM (Cappé and Moulines, 2009). Under a fixed prior, every item would look easier as people grew abler. */
  private followPopulation(): void {
    const { nodes, mean, variance } = this.posterior;
    const distance = mean - this.mean;
    this.mean += distance / MEMORY.mean;
    this.variance = Math.max(
      this.variance + (variance + distance ** 2 - this.variance) / MEMORY.variance,
      (nodes[1] - nodes[0]) ** 2,
    );
  }
}
