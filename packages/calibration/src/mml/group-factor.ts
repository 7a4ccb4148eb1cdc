import { dot, normalWeights } from "@thetakit/irt-core/internal";
import type { Factor, FactorTable } from "./factor.js";
import type { NormalPrior, ParameterList } from "./parameter-list.js";

export const STANDARD_NORMAL: NormalPrior = { mean: 0, sd: 1 };

/** A group's normal distribution of ability, as weights on the nodes. Its parameters are the mean and ln SD. */
export class GroupFactor implements Factor {
  readonly rows = 1;
  readonly free: readonly number[];

  /** Without `parameters` it is N(0, 1), and sets the scale. */
  constructor(name: string, parameters?: ParameterList) {
    const owner = `group "${name}"`;
    this.free = parameters
      ? ["mean", "sd"].map((part) => parameters.add({ key: `${owner} ${part}`, owner, start: 0 }))
      : [];
  }

  distribution(x: Float64Array): NormalPrior {
    return this.free.length === 0
      ? STANDARD_NORMAL
      : { mean: x[this.free[0]], sd: Math.exp(x[this.free[1]]) };
  }

  evaluate(x: Float64Array, nodes: Float64Array, { probabilities, scores }: FactorTable): void {
    const { mean, sd } = this.distribution(x);
    const z = nodes.map((theta) => (theta - mean) / sd);
    probabilities.set(normalWeights(z));
    if (this.free.length === 0) return;
    for (const [j, raw] of [z.map((value) => value / sd), z.map((value) => value * value)].entries()) {
      const expected = dot(raw, probabilities);
      for (let q = 0; q < nodes.length; q++) scores[j * nodes.length + q] = raw[q] - expected;
    }
  }

  followScale(x: Float64Array, shift: Float64Array, stretch: Float64Array): void {
    if (this.free.length === 0) return;
    const [mean, logSd] = this.free;
    shift[mean] = -1;
    stretch[mean] = -x[mean];
    stretch[logSd] = -1;
  }
}
