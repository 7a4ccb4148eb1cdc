import { InitialScorer, type ResolvedAbilities } from "@thetakit/detection/internal";
import { marginal } from "@thetakit/estimation/internal";
import type { Answers, ItemBank } from "@thetakit/irt-core";
import { parseDesign } from "../design.js";
import type { DesignInput } from "../design-schema.js";
import { jointPriorOf, weightsOf } from "../joint-settings.js";
import { type CompositeScorer, designScorer } from "../scorer.js";
import type { PlanRules } from "./plan.js";

/** A design that scores as `thetakit score` does by default: each dimension by itself, unless items load on several. */
function usualDesign(bank: ItemBank, population: ResolvedAbilities): DesignInput {
  const { dimensions } = population;
  const weights = weightsOf(population);
  if (bank.hasCrossLoadings) return { length: 1, weights, jointPrior: jointPriorOf(dimensions, population) };
  const tests = dimensions.map((dimension, k) => ({
    dimension,
    length: 1,
    prior: marginal(population, k),
  }));
  return tests.length > 1 ? { subtests: tests, weights } : { length: 1, prior: tests[0].prior };
}

/** Scores initial answers as their test reports them. */
export function reportedScorer(
  bank: ItemBank,
  { population, design }: { readonly population: ResolvedAbilities; readonly design?: DesignInput },
): CompositeScorer {
  return designScorer(bank, parseDesign(design ?? usualDesign(bank, population)));
}

/** The score by which people are invited and put in bands. It is null if a subtest that counts has no answers. */
export function initialScorer(
  bank: ItemBank,
  source: Parameters<typeof reportedScorer>[1] & Partial<Pick<PlanRules, "initialScore">>,
): (answers: Answers) => number | null {
  if (source.initialScore === "eap") {
    const scorer = new InitialScorer(bank, source.population);
    return (answers) => (answers.length > 0 ? scorer.score(answers) : null);
  }
  const score = reportedScorer(bank, source);
  return (answers) => score(answers).theta;
}
