import {
  type AbilityTracker,
  createScoringEstimator,
  type EstimatorSettings,
  estimatorSettings,
} from "@thetakit/estimation/internal";
import { InputError, type ItemBank } from "@thetakit/irt-core";
import { DEFAULT_ESTIMATOR } from "../defaults.js";
import type { TestDesign } from "../design.js";
import { jointModel } from "../joint-model.js";
import { type CompositeScore, NO_SCORE, scalarScore } from "../score.js";

/** How a test follows and scores ability. */
export interface TestScoring {
  readonly ability: AbilityTracker;
  readonly settings: EstimatorSettings;
  /** By dimension of the bank, its weight in the score. */
  readonly weights: Float64Array;
  /** The score of the answers that `ability` has followed. */
  readonly score: () => CompositeScore;
}

export function testScoring(bank: ItemBank, design: TestDesign, candidates: Int32Array): TestScoring {
  const { estimator = DEFAULT_ESTIMATOR, finalEstimator, prior, range, quadrature, length } = design;
  const settings = estimatorSettings(bank, { prior, range, quadrature, length });
  if (design.kind === "joint") {
    const { tracker, score } = jointModel(bank, design.jointPrior, design);
    return {
      ability: tracker,
      settings,
      weights: tracker.weights,
      score: (): CompositeScore => score(tracker.answers),
    };
  }
  const measured = new Set(
    [...candidates].flatMap((item) => bank.loadings[item].map(({ dimension }) => dimension)),
  );
  if (measured.size > 1) {
    throw new InputError(
      `the bank measures ${bank.dimensions.join(", ")}: give each a length, as a battery, name one dimension, ` +
        "or give their population for a test across dimensions",
    );
  }
  const ability = createScoringEstimator(bank, estimator, settings);
  const final =
    finalEstimator === undefined ? undefined : createScoringEstimator(bank, finalEstimator, settings);
  const { answers } = ability;
  return {
    ability,
    settings,
    weights: Float64Array.from(bank.dimensions, (_, dimension) => Number(measured.has(dimension))),
    score: (): CompositeScore =>
      answers.length === 0
        ? NO_SCORE
        : scalarScore(final ? final.score(answers) : ability.estimate(), answers.length),
  };
}
