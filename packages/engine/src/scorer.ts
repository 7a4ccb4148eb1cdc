import {
  type AbilityTracker,
  createScoringEstimator,
  type EstimatorSettings,
} from "@thetakit/estimation/internal";
import { AnswerList, type Answers, InputError, type ItemBank } from "@thetakit/irt-core/internal";
import { compositeWeights } from "./composite-weights.js";
import { DEFAULT_ESTIMATOR } from "./defaults.js";
import type { Design, TestDesign } from "./design.js";
import { jointModel } from "./joint-model.js";
import {
  type CompositeScore,
  compositeOf,
  NO_SCORE,
  reportedScore,
  type ScalarScore,
  type Score,
  scalarScore,
} from "./score.js";

export type ScoringOptions = Pick<
  TestDesign,
  "estimator" | "prior" | "range" | "quadrature" | "jointPrior" | "weights"
> & {
  /** By dimension, in place of `prior`. */
  readonly priors?: ReadonlyMap<string, TestDesign["prior"]>;
};

/** Scores one person's answers after another's. */
export type Scorer = (answers: Answers) => Score;

export type CompositeScorer = (answers: Answers) => CompositeScore;

function scalarScorer(bank: ItemBank, options: ScoringOptions): (answers: Answers) => ScalarScore {
  const { estimator = DEFAULT_ESTIMATOR, prior, range, quadrature } = options;
  // Longer tests need finer tables, so there is an estimator for each power of two of the length.
  const bySize: AbilityTracker[] = [];
  const estimatorFor = (size: number): AbilityTracker => {
    const settings: Partial<EstimatorSettings> = { prior, range, quadrature, length: 2 ** size };
    bySize[size] ??= createScoringEstimator(bank, estimator, settings);
    return bySize[size];
  };
  // Refuses bad settings before anyone is scored.
  estimatorFor(0);
  return (answers) =>
    answers.length === 0
      ? NO_SCORE
      : scalarScore(estimatorFor(32 - Math.clz32(answers.length - 1)).score(answers), answers.length);
}

interface SubtestScoring extends ScoringOptions {
  readonly dimension: string;
}

/** Answers on a dimension that has no subtest, and to cross-loading items, are left out. */
function subtestScorer(
  bank: ItemBank,
  subtests: readonly SubtestScoring[],
  weights: ScoringOptions["weights"],
): CompositeScorer {
  const names = subtests.map(({ dimension }) => dimension);
  const shares = compositeWeights(names, weights);
  const scorers = subtests.map((options) => scalarScorer(bank, options));
  const parts = subtests.map(() => new AnswerList());
  const partOf = bank.items.map(({ dimension = "" }) => parts[names.indexOf(dimension)]);
  return ({ items, responses, length }) => {
    for (const part of parts) part.clear();
    for (let k = 0; k < length; k++) partOf[items[k]]?.push(items[k], responses[k]);
    return compositeOf(
      names.map((dimension, k) => ({ dimension, ...scorers[k](parts[k]) })),
      shares,
    );
  };
}

/** With several dimensions, each is scored from its own items, unless `jointPrior` asks for their joint mode. */
export function createScorer(bank: ItemBank, options: ScoringOptions = {}): Scorer {
  const { jointPrior, weights, prior, priors } = options;
  const optionsFor = (dimension: string): SubtestScoring => ({
    ...options,
    dimension,
    prior: priors?.get(dimension) ?? prior,
  });
  if (bank.dimensions.length === 1 && !jointPrior) {
    if (weights) throw new InputError("weights need a bank of several dimensions");
    return scalarScorer(bank, optionsFor(bank.dimensions[0]));
  }
  if (bank.hasCrossLoadings && !jointPrior) {
    throw new InputError(
      "cross-loading items are scored on all dimensions together, which needs their population",
    );
  }
  const score = jointPrior
    ? jointModel(bank, jointPrior, options).score
    : subtestScorer(bank, bank.dimensions.map(optionsFor), weights);
  return (answers) => reportedScore(score(answers));
}

/** Scores any answers to a design's items as the design's own test would. */
export function designScorer(bank: ItemBank, design: Design): CompositeScorer {
  const final = <Test extends TestDesign>(test: Test): Test => ({
    ...test,
    estimator: test.finalEstimator ?? test.estimator,
  });
  if (design.kind === "battery") return subtestScorer(bank, design.subtests.map(final), design.weights);
  return design.kind === "joint"
    ? jointModel(bank, design.jointPrior, design).score
    : scalarScorer(bank, final(design));
}
