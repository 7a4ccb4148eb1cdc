import {
  ExpectationPropagation,
  type NormalMoments,
  TabulatedLikelihood,
} from "@thetakit/estimation/internal";
import type { BothOccasions, ItemBank } from "@thetakit/irt-core";
import { posteriorProbability } from "../evidence/probability.js";
import { authenticModel, enhancedModel } from "../population/models.js";
import { EvidenceSlopes } from "./evidence-slopes.js";
import { derivatives, type FreeParts, LOG_ODDS, type Mixture, ParameterSpace } from "./parameters.js";

/** Where the likelihood is wanted. It is plain data, which another thread can be sent. */
export interface FitPass {
  readonly start: Mixture;
  readonly free: FreeParts;
  readonly point: readonly number[];
  /** What the chance of being in the cohort adds to each person's gradient. */
  readonly ofInclusion: readonly number[];
}

/** Sums over people. */
export interface PassSums {
  logDensity: number;
  readonly gradient: Float64Array;
  /** The lower triangle of the outer products of people's gradients. */
  readonly information: Float64Array;
  /** The expected number of enhanced people among those verified. */
  enhancedVerified: number;
}

/** Delivers the sums of each batch, in order. */
export type RunPass = (
  pass: FitPass,
  batches: readonly (readonly BothOccasions[])[],
  deliver: (sums: PassSums) => void,
) => void | Promise<void>;

export function emptySums(count: number): PassSums {
  return {
    logDensity: 0,
    gradient: new Float64Array(count),
    information: new Float64Array(count * count),
    enhancedVerified: 0,
  };
}

/** The authentic prior, on the η that a tracker with this `occasionSd` uses. */
function authenticPrior(mixture: Mixture, occasionSd: number): NormalMoments {
  const { mean, covariance } = authenticModel(mixture);
  const scale = (k: number): number => (k < mixture.mean.length ? 1 : mixture.occasionSd / occasionSd);
  return { mean, covariance: covariance.map((row, i) => row.map((cell, j) => cell * scale(i) * scale(j))) };
}

/** Adaptive selection and stopping depend only on observed answers, so they drop out of the likelihood. */
export function preparePass(
  bank: ItemBank,
  { start, free, point, ofInclusion }: FitPass,
): (people: readonly BothOccasions[]) => PassSums {
  const space = new ParameterSpace(start, free);
  const mixture = space.mixtureAt(point);
  const { baseRate } = mixture;
  const likelihood = new TabulatedLikelihood(bank, mixture, mixture.occasionMean);
  const authentic = new ExpectationPropagation(likelihood, authenticModel(mixture));
  const enhanced = new ExpectationPropagation(likelihood, enhancedModel(mixture));
  const ofAuthentic = new EvidenceSlopes(space, point, (near) => authenticPrior(near, mixture.occasionSd));
  const ofEnhanced = new EvidenceSlopes(space, point, enhancedModel);
  const ofShift = derivatives(space, point, ({ occasionMean }) => [occasionMean]).flat();
  const count = point.length;
  const slopes = new Float64Array(count);
  return (people) => {
    const sums = emptySums(count);
    const { gradient, information } = sums;
    for (const { initial, verification } of people) {
      likelihood.start(initial, verification);
      authentic.start();
      slopes.set(ofInclusion);
      let chance = 0;
      let byShift = 0;
      if (baseRate > 0) {
        enhanced.start();
        chance = posteriorProbability(enhanced.logEvidence - authentic.logEvidence, baseRate);
        if (free.baseRate) slopes[LOG_ODDS] += chance - baseRate;
        ofEnhanced.addTo(slopes, chance, enhanced);
        byShift = chance * enhanced.shiftSlope();
      }
      ofAuthentic.addTo(slopes, 1 - chance, authentic);
      byShift += (1 - chance) * authentic.shiftSlope();
      sums.logDensity +=
        chance > 0.5
          ? enhanced.logEvidence + Math.log(baseRate / chance)
          : authentic.logEvidence + Math.log((1 - baseRate) / (1 - chance));
      if (verification.length > 0) sums.enhancedVerified += chance;
      for (let p = 0; p < count; p++) {
        slopes[p] += byShift * ofShift[p];
        gradient[p] += slopes[p];
        for (let q = 0; q <= p; q++) information[p * count + q] += slopes[p] * slopes[q];
      }
    }
    return sums;
  };
}
