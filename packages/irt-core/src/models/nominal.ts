import type { ItemFault, ParameterValues } from "../item.js";
import type { ItemCurve } from "../item-curve.js";
import type { ItemModel, Parameter } from "../item-model.js";
import { BANK_LIMITS } from "../limits.js";
import { searchPeak } from "./peak-search.js";
import { PolytomousCurve } from "./polytomous-curve.js";

type Nominal = { readonly ak: readonly number[]; readonly ck: readonly number[] };

/** Where the likeliest category changes as θ rises, and by how much its slope and its intercept then change. */
function takeovers({ ak, ck }: Nominal): { theta: number; rise: number; fall: number }[] {
  const found = [];
  const categories = [...ak.keys()].sort((one, other) => ak[one] - ak[other] || ck[other] - ck[one]);
  for (let from = categories[0]; ; ) {
    const rivals = categories
      .filter((to) => ak[to] > ak[from])
      .map((to) => ({ to, rise: ak[to] - ak[from], fall: ck[from] - ck[to] }));
    if (rivals.length === 0) return found;
    const { to, rise, fall } = rivals.reduce((first, rival) =>
      rival.fall / rival.rise < first.fall / first.rise ? rival : first,
    );
    found.push({ theta: fall / rise, rise, fall });
    from = to;
  }
}

/**
 * P(X = k) ∝ exp(D·(aₖθ + cₖ)) (Bock, 1972), with slopes in any order.
 * Then d ln P/dθ = D·(aₖ − E a) and d² ln P/dθ² = −D²·Var a.
 */
class NominalCurve extends PolytomousCurve {
  readonly informationBound: number;
  readonly isConcave = true;
  private readonly crossings: number[];

  constructor(
    private readonly own: Nominal,
    private readonly D: number,
  ) {
    const steps = takeovers(own);
    const range = steps.reduce((sum, { rise }) => sum + rise, 0);
    // Its location is where the categories of least and greatest slope are equally likely.
    const location = steps.reduce((sum, { fall }) => sum + fall, 0) / range;
    super(D * Math.max(...steps.map(({ rise }) => rise)), new Array(own.ak.length - 1).fill(location));
    // A variance is at most a quarter of the squared range.
    this.informationBound = (D * range) ** 2 / 4;
    this.crossings = steps.map(({ theta }) => theta);
  }

  protected evaluate(theta: number): void {
    const { categories, probabilities, scores, D } = this;
    const { ak } = this.own;
    const likeliest = this.likeliest(theta);
    let total = 0;
    let moment = 0;
    for (let k = 0; k < categories; k++) {
      probabilities[k] = Math.exp(this.logOdds(theta, k, likeliest));
      total += probabilities[k];
      // About the likeliest category, so that E a does not cancel against it in the tails.
      moment += probabilities[k] * (ak[k] - ak[likeliest]);
    }
    let information = 0;
    for (let k = 0; k < categories; k++) {
      probabilities[k] /= total;
      scores[k] = D * (ak[k] - ak[likeliest] - moment / total);
      information += probabilities[k] * scores[k] * scores[k];
    }
    this.curvatures.fill(-information);
  }

  logProbability(theta: number, response: number): number {
    const likeliest = this.likeliest(theta);
    return this.logOdds(theta, response, likeliest) + Math.log(this.probability(theta, likeliest));
  }

  gradient(theta: number, response: number): ParameterValues {
    const ck = this.own.ck.map((_, k) => this.D * (Number(k === response) - this.probability(theta, k)));
    return { ak: ck.map((byIntercept) => byIntercept * theta), ck };
  }

  override peak(): number {
    return searchPeak(this, this.crossings);
  }

  private logOdds(theta: number, k: number, against: number): number {
    const { ak, ck } = this.own;
    return this.D * ((ak[k] - ak[against]) * theta + ck[k] - ck[against]);
  }

  private likeliest(theta: number): number {
    let best = 0;
    for (let k = 1; k < this.categories; k++) if (this.logOdds(theta, k, best) > 0) best = k;
    return best;
  }
}

const within =
  (most: number): Parameter["requirement"] =>
  (value): string | undefined =>
    Math.abs(value) <= most ? undefined : `a number between -${most} and ${most}`;

export const nominalModel: ItemModel = {
  name: "NRM",
  description: "Nominal response: a slope and an intercept for each category, in no order",
  isNominal: true,
  parameters: [
    {
      name: "ak",
      label: "category slope",
      list: { prefix: "ak", first: 0 },
      role: "slope",
      requirement: within(BANK_LIMITS.slope / 4),
      warning: (a, { D }) => (Math.abs(D * a) > 20 ? "is unusually far from 0" : undefined),
    },
    {
      name: "ck",
      label: "category intercept",
      list: { prefix: "ck", first: 0 },
      role: "intercept",
      requirement: within(BANK_LIMITS.location),
    },
  ],
  example: { ak: [0, 1.7, -0.6, 0.5], ck: [0, 0.5, -0.3, 0.9] },
  check({ parameters }): ItemFault[] {
    const { ak, ck } = parameters as Nominal;
    if (ak.length !== ck.length) {
      const problem = `each category needs a slope and an intercept, found ${ak.length} and ${ck.length}`;
      return [{ column: `${ak.length < ck.length ? "ak" : "ck"}${Math.min(ak.length, ck.length)}`, problem }];
    }
    if (ak.some((a) => a !== ak[0])) return [];
    return [{ column: "ak1", problem: "an NRM item needs two categories or more whose slopes differ" }];
  },
  curve: ({ parameters, D }): ItemCurve => new NominalCurve(parameters as Nominal, D),
};
