import { AnswerList, type Answers, type ItemBank, LikelihoodTerms } from "@thetakit/irt-core/internal";
import type { Link } from "./ability-model.js";
import type { MultivariateNormal } from "./normal.js";

type InformationKind = "observed" | "fisher";

const CROSS_LOADING = -1;

/** The log likelihood of one occasion's answers, as a function of the abilities on that occasion. */
class OccasionLikelihood {
  readonly abilities: Float64Array;
  readonly score: Float64Array;
  readonly observed: Float64Array;
  readonly fisher: Float64Array;
  private readonly terms = new LikelihoodTerms();
  /** By item, its one dimension, or `CROSS_LOADING`; and by dimension, the sums over such items' answers. */
  private readonly dimensionOf: Int32Array;
  private readonly ownTerms: LikelihoodTerms[];

  constructor(private readonly bank: ItemBank) {
    const count = bank.dimensions.length;
    this.abilities = new Float64Array(count);
    this.score = new Float64Array(count);
    this.observed = new Float64Array(count * count);
    this.fisher = new Float64Array(count * count);
    this.dimensionOf = Int32Array.from(bank.loadings, (loadings) =>
      loadings.length === 1 ? loadings[0].dimension : CROSS_LOADING,
    );
    this.ownTerms = bank.dimensions.map(() => new LikelihoodTerms());
  }

  value({ items, responses }: Answers, from: number, to: number): number {
    const { bank, abilities } = this;
    let sum = 0;
    for (let k = from; k < to; k++) {
      sum += bank.curves[items[k]].logProbability(bank.abilityAlong(items[k], abilities), responses[k]);
    }
    return sum;
  }

  differentiate({ items, responses }: Answers, from: number, to: number): void {
    const { abilities, score, observed, fisher, dimensionOf, ownTerms } = this;
    const { curves } = this.bank;
    score.fill(0);
    observed.fill(0);
    fisher.fill(0);
    for (let k = from; k < to; k++) {
      const dimension = dimensionOf[items[k]];
      if (dimension === CROSS_LOADING) this.addCrossLoading(items[k], responses[k]);
      else curves[items[k]].addTerms(abilities[dimension], responses[k], ownTerms[dimension]);
    }
    for (let k = 0; k < score.length; k++) {
      score[k] += ownTerms[k].score;
      observed[k * score.length + k] += ownTerms[k].observedInformation;
      fisher[k * score.length + k] += ownTerms[k].information;
      ownTerms[k].clear();
    }
  }

  private addCrossLoading(item: number, response: number): void {
    const { bank, abilities, score, observed, fisher, terms } = this;
    terms.clear();
    bank.curves[item].addTerms(bank.abilityAlong(item, abilities), response, terms);
    const loadings = bank.loadings[item];
    for (let i = 0; i < loadings.length; i++) {
      const { dimension, weight } = loadings[i];
      score[dimension] += weight * terms.score;
      for (let j = 0; j < loadings.length; j++) {
        const cell = dimension * score.length + loadings[j].dimension;
        observed[cell] += weight * loadings[j].weight * terms.observedInformation;
        fisher[cell] += weight * loadings[j].weight * terms.information;
      }
    }
  }
}

/** ln p(answers | θ, η) − ½·(x − μ)′Φ⁻¹(x − μ) at x = (θ, η), and its derivatives (Segall, 2001, appendix). */
export class LogPosterior {
  /** At the point last given to `differentiate`. */
  readonly gradient: Float64Array;
  private readonly count: number;
  private readonly initial: OccasionLikelihood;
  /** Without a link, this holds every answer. */
  readonly verification: OccasionLikelihood;
  private readonly linkSlopes: Float64Array;
  private answers: Answers = new AnswerList();
  /** How many answers were given at θ + link(η). */
  private linked = 0;

  constructor(
    bank: ItemBank,
    private readonly prior: MultivariateNormal,
    private readonly link: Link | undefined,
  ) {
    this.count = bank.dimensions.length;
    this.gradient = new Float64Array(prior.size);
    this.linkSlopes = new Float64Array(this.count);
    this.initial = new OccasionLikelihood(bank);
    this.verification = new OccasionLikelihood(bank);
  }

  use(answers: Answers, initialCount: number): void {
    this.answers = answers;
    this.linked = this.link ? initialCount : 0;
  }

  value(point: Float64Array): number {
    const { answers, linked, prior } = this;
    this.moveTo(point);
    let sum =
      this.initial.value(answers, 0, linked) + this.verification.value(answers, linked, answers.length);
    for (let i = 0; i < prior.size; i++) sum += ((point[i] - prior.mean[i]) * this.priorScore(point, i)) / 2;
    return sum;
  }

  differentiate(point: Float64Array): void {
    const { answers, linked, gradient, count, link } = this;
    this.moveTo(point);
    for (let i = 0; i < gradient.length; i++) gradient[i] = this.priorScore(point, i);
    this.verification.differentiate(answers, linked, answers.length);
    for (let k = 0; k < count; k++) gradient[k] += this.verification.score[k];
    if (!link) return;
    this.initial.differentiate(answers, 0, linked);
    for (let k = 0; k < count; k++) {
      this.linkSlopes[k] = link.slope(point[count + k]);
      gradient[k] += this.initial.score[k];
      gradient[count + k] += this.initial.score[k] * this.linkSlopes[k];
    }
  }

  /** Writes the lower triangle of the information, prior included, at the point last differentiated. */
  writeInformation(point: Float64Array, kind: InformationKind, matrix: Float64Array): void {
    const { count, link, linkSlopes } = this;
    const { size } = this.prior;
    const verification = kind === "observed" ? this.verification.observed : this.verification.fisher;
    const initial = kind === "observed" ? this.initial.observed : this.initial.fisher;
    matrix.set(this.prior.precision);
    for (let i = 0; i < count; i++) {
      for (let j = 0; j <= i; j++)
        matrix[i * size + j] += verification[i * count + j] + initial[i * count + j];
      if (!link) continue;
      const row = (count + i) * size;
      for (let j = 0; j < count; j++) {
        matrix[row + j] += linkSlopes[i] * initial[i * count + j];
        matrix[row + count + j] += linkSlopes[i] * linkSlopes[j] * initial[i * count + j];
      }
      if (kind === "observed")
        matrix[row + count + i] -= this.initial.score[i] * link.curvature(point[count + i]);
    }
  }

  private moveTo(point: Float64Array): void {
    const { count, link } = this;
    for (let k = 0; k < count; k++) {
      this.verification.abilities[k] = point[k];
      if (link) this.initial.abilities[k] = point[k] + link.value(point[count + k]);
    }
  }

  private priorScore(point: Float64Array, index: number): number {
    const { size, mean, precision } = this.prior;
    let score = 0;
    for (let j = 0; j < size; j++) score -= precision[index * size + j] * (point[j] - mean[j]);
    return score;
  }
}
