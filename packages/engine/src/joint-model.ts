import { resolveAbilities } from "@thetakit/detection/internal";
import { JointTracker, type NamedMoments } from "@thetakit/estimation/internal";
import { type Answers, InputError, type ItemBank } from "@thetakit/irt-core";
import { compositeWeights } from "./composite-weights.js";
import type { TestDesign } from "./design.js";
import { type CompositeScore, NO_SCORE, scalarScore } from "./score.js";

export type JointOptions = Pick<
  TestDesign,
  "estimator" | "finalEstimator" | "prior" | "range" | "quadrature" | "weights" | "start" | "dimension"
>;

/** Scoring on all dimensions together, under their joint prior. */
export interface JointModel {
  readonly tracker: JointTracker;
  score(answers: Answers): CompositeScore;
}

export function jointModel(bank: ItemBank, jointPrior: NamedMoments, options: JointOptions): JointModel {
  const other = [options.estimator, options.finalEstimator].find(
    (name) => name !== undefined && name.toLowerCase() !== "map",
  );
  if (other !== undefined) {
    throw new InputError(
      `${other} scores one dimension at a time; correlated dimensions are scored together by map`,
    );
  }
  const stray = (["prior", "range", "quadrature", "start", "dimension"] as const).find(
    (key) => options[key] !== undefined,
  );
  if (stray)
    throw new InputError(
      `${stray} is for one dimension; dimensions that are scored together take their population as the prior`,
    );
  const tracker = new JointTracker(
    bank,
    resolveAbilities(bank, jointPrior),
    compositeWeights(bank.dimensions, options.weights),
  );
  return {
    tracker,
    score(answers): CompositeScore {
      if (answers.length === 0)
        return { ...NO_SCORE, dimensions: bank.dimensions.map((dimension) => ({ dimension, ...NO_SCORE })) };
      const counts = bank.dimensions.map(() => 0);
      for (let k = 0; k < answers.length; k++)
        for (const { dimension } of bank.loadings[answers.items[k]]) counts[dimension]++;
      const { theta, se, dimensions } = tracker.score(answers);
      return {
        theta,
        se,
        items: answers.length,
        // Such a dimension is predicted from the others, and its standard error says how well.
        flags: counts.includes(0) ? ["dimension-unanswered"] : [],
        dimensions: dimensions.map((estimate, k) => ({
          dimension: bank.dimensions[k],
          ...scalarScore(estimate, counts[k]),
        })),
      };
    },
  };
}
