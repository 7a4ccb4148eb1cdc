import { createEstimator, marginal, type NormalMoments } from "@thetakit/estimation/internal";
import type { Answers, ItemBank } from "@thetakit/irt-core";
import { PersonFit } from "./person-fit.js";
import { SubtestChange } from "./subtest-change.js";

/** Below this, the answers leave lz* nothing to measure: a single answer, or identical items. */
const LEAST_FIT_VARIANCE = 1e-10;

export interface BaselineOptions {
  /**
   * Gives the scores that the Z test compares. Default `wle`: under `ml`, someone with every verification answer
   * wrong has so large a standard error that Z is near 0.
   */
  readonly estimator?: "ml" | "wle";
  /** Its scale says where estimates are sought. Without it, that is [−4, 4]. */
  readonly population?: NormalMoments;
}

const zOf = (subtest: SubtestChange): number => subtest.z();
const ratioOf = (subtest: SubtestChange): number => subtest.signedLikelihoodRatio();

/**
 * The classical statistics of one person's answers, then the next person's. Each may be read after any answer, and
 * costs only what has changed. Each is null when undefined, as all are once a cross-loading item is answered.
 */
export class BaselineTracker {
  private readonly subtests: SubtestChange[];
  private readonly fit: PersonFit;
  private crossLoading = false;

  constructor(
    private readonly bank: ItemBank,
    { estimator = "wle", population }: BaselineOptions = {},
  ) {
    this.subtests = bank.dimensions.map((_, k) => {
      const prior = population && marginal(population, k);
      return new SubtestChange(
        bank,
        createEstimator(bank, "ml", { prior }),
        createEstimator(bank, estimator, { prior }),
      );
    });
    this.fit = new PersonFit(bank);
  }

  /** Begins a person. The answers are copied. */
  start({ items, responses, length }: Answers): void {
    this.crossLoading = false;
    for (const subtest of this.subtests) subtest.clear();
    for (let k = 0; k < length; k++) this.record(items[k], responses[k], true);
  }

  /** Adds a verification answer. */
  add(item: number, response: number): void {
    this.record(item, response, false);
  }

  /** Guo and Drasgow's Z test of score change. Positive when the initial score is the higher. */
  zChange(): number | null {
    return this.combined(zOf);
  }

  /**
   * The signed root of the likelihood ratio of two abilities against one; positive when the initial one is the higher.
   * Read after each answer, it is the statistic of a sequential test.
   */
  signedLikelihoodRatio(): number | null {
    return this.combined(ratioOf);
  }

  /** Person fit over both occasions; negative is misfit. Residuals and variances are summed over dimensions. */
  lzStar(): number | null {
    if (this.crossLoading) return null;
    let residual = 0;
    let variance = 0;
    for (const { pooled } of this.subtests) {
      if (pooled.answers.length < 2) continue;
      this.fit.measure(pooled.answers, pooled.mode);
      residual += this.fit.residual;
      variance += this.fit.variance;
    }
    return variance > LEAST_FIT_VARIANCE ? residual / Math.sqrt(variance) : null;
  }

  private record(item: number, response: number, isInitial: boolean): void {
    const loadings = this.bank.loadings[item];
    if (loadings.length > 1) this.crossLoading = true;
    else this.subtests[loadings[0].dimension].add(item, response, isInitial);
  }

  /** Σ wₖzₖ/√Σ wₖ² over dimensions answered on both occasions: the best sum against an equal gain on each. */
  private combined(statistic: (subtest: SubtestChange) => number): number | null {
    if (this.crossLoading) return null;
    let sum = 0;
    let squares = 0;
    for (const subtest of this.subtests) {
      if (!subtest.hasBothOccasions) continue;
      sum += subtest.weight * statistic(subtest);
      squares += subtest.weight ** 2;
    }
    return squares > 0 ? sum / Math.sqrt(squares) : null;
  }
}
