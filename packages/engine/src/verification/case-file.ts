import { type BandBounds, bandOf } from "@thetakit/detection/internal";
import type { Answers, ItemBank, PersonRecord } from "@thetakit/irt-core";
import { jointPriorOf, weightsOf } from "../joint-settings.js";
import type { ScalarScore, Score } from "../score.js";
import { createScorer } from "../scorer.js";
import { reportedScorer } from "./initial-score.js";
import type { InitialTest } from "./initial-test.js";
import { type Plan, planHash } from "./plan.js";
import type { ResultOptions, Standing, VerificationResult, VerificationStep } from "./result.js";
import { prepareVerification } from "./verification-run.js";

export type OccasionScore = Pick<ScalarScore, "theta" | "se" | "items">;

/** What an appeal needs to know about one person. It is plain data, and holds no item parameters. */
export interface CaseFile {
  readonly person: string;
  readonly result: VerificationResult;
  /** The grounds of the decision, or why there is none. */
  readonly standing: Standing | undefined;
  readonly steps: readonly VerificationStep[];
  /** The share of full marks that each proctored answer earned. */
  readonly marks: readonly number[];
  /** The score that the test reported; and from the proctored answers alone, WLE or the composite at the joint mode. */
  readonly scores: { readonly initial: OccasionScore; readonly verification: OccasionScore };
  /** The initial score on the test's reporting scale, and its level, if the test has those. */
  readonly reported?: Pick<Score, "scaled" | "level">;
  /** An index into the plan's `bands`, and the bounds for that score. Null without initial answers. */
  readonly band: number | null;
  readonly bounds: BandBounds | null;
  /** The lengths of initial test for which the plan was made. */
  readonly plannedItems: { readonly fewest: number; readonly most: number };
  readonly planHash: string;
}

function proctoredScorer(bank: ItemBank, { population }: Plan): (answers: Answers) => OccasionScore {
  const { dimensions } = population;
  const joint = { jointPrior: jointPriorOf(dimensions, population), weights: weightsOf(population) };
  const prior = { mean: population.mean[0], sd: Math.sqrt(population.covariance[0][0]) };
  // A proctored test has too few items to score each dimension by itself.
  const score = createScorer(bank, dimensions.length > 1 ? joint : { prior });
  return (answers) => {
    const { composite, theta, se, items } = score(answers);
    return { ...(composite ?? { theta: theta as number | null, se: se as number | null }), items };
  };
}

export function caseFile(
  bank: ItemBank,
  plan: Plan,
  answers: PersonRecord,
  options?: ResultOptions,
): CaseFile {
  const { person, initial, sitting } = answers;
  const run = prepareVerification(bank, plan);
  run.replay(person, initial, answers.verification, [], sitting);
  const { initialScore, answers: verification } = run;
  const { theta, se, items } = reportedScorer(bank, plan)(initial);
  const { fewest, most } = run.initialTest as InitialTest;
  return {
    person,
    result: run.result(options),
    standing: run.standing,
    steps: run.steps(),
    marks: Array.from(
      { length: verification.length },
      (_, k) => verification.responses[k] / (bank.curves[verification.items[k]].categories - 1),
    ),
    scores: { initial: { theta, se, items }, verification: proctoredScorer(bank, plan)(verification) },
    band: initialScore === null ? null : bandOf(plan.bands, initialScore),
    bounds: initialScore === null ? null : plan.bounds[bandOf(plan.bounds, initialScore)],
    plannedItems: { fewest, most },
    planHash: planHash(plan),
  };
}
