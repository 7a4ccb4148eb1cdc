import { type NormalPrior, ParameterAllowance, summedScoreDistribution } from "@thetakit/estimation/internal";
import {
  evenGrid,
  InputError,
  type ItemBank,
  type ItemCurve,
  normalDensity,
  refuseNominalItems,
} from "@thetakit/irt-core/internal";
import type { Score } from "../score.js";
import { type LevelAgreement, levelAgreement, type Stratum } from "./level-agreement.js";
import type { Reporter } from "./reporter.js";

/** The work grows with the square of a form's highest score. */
const HIGHEST_SUMMED_SCORE = 1000;
/** In the prior's standard deviations, either side of its mean. */
const REACH = 10;
const MOST_NODES = 4000;

export interface ScoreTableRow extends Pick<Score, "scaled" | "scaledSe" | "level"> {
  /** The number right, or the sum of the categories. */
  readonly sum: number;
  /** Null for a sum that nobody in the population could get. */
  readonly theta: number | null;
  readonly se: number | null;
  /** Of the population, who get this sum. */
  readonly share: number;
}

export interface ScoreTable {
  readonly items: readonly string[];
  readonly table: readonly ScoreTableRow[];
  /** The share of the variance of ability that the table's scores explain. */
  readonly reliability: number;
  /** Null without levels. */
  readonly classification: LevelAgreement | null;
}

interface Node {
  readonly theta: number;
  readonly level: number;
  readonly weight: number;
}

/** Simpson's rule within each level in turn, since whether a level is right jumps at its ends. */
function quadrature(curves: readonly ItemCurve[], { mean, sd }: NormalPrior, reporter: Reporter): Node[] {
  const [low, high] = [mean - REACH * sd, mean + REACH * sd];
  const curvature = curves.reduce((sum, { informationBound }) => sum + informationBound, sd ** -2);
  const step = Math.max(Math.min(curvature ** -0.5 / 3, sd / 20), (high - low) / MOST_NODES);
  const starts = reporter.levels.slice(1).map((_, k) => reporter.levelStart(k + 1, [low, high]));
  return [low, ...starts].flatMap((from, level) => {
    const to = starts[level] ?? high;
    const steps = 2 * Math.max(Math.ceil((to - from) / step / 2), 1);
    const third = (to - from) / steps / 3;
    return Array.from(evenGrid(from, to, steps + 1), (theta, k) => ({
      theta,
      level,
      weight: ((k % steps === 0 ? 1 : 2 + 2 * (k % 2)) * third * normalDensity((theta - mean) / sd)) / sd,
    }));
  });
}

function curvesOfForm(bank: ItemBank, form: readonly number[]): ItemCurve[] {
  refuseNominalItems(
    form.map((item) => bank.items[item]),
    "a summed score",
  );
  const curves = form.map((item) => bank.curves[item]);
  const highest = curves.reduce((sum, { categories }) => sum + categories - 1, 0);
  if (highest > HIGHEST_SUMMED_SCORE)
    throw new InputError(
      `a table goes up to a summed score of ${HIGHEST_SUMMED_SCORE}; this form's is ${highest}`,
    );
  return curves;
}

/**
 * The posterior mean and SD of ability for each summed score on a form of one dimension (Thissen, Pommerich, Billeaud
 * and Williams, 1995), with P(sum | θ) from Lord and Wingersky's (1984) recursion.
 */
export function scoreTable(
  bank: ItemBank,
  form: readonly number[],
  prior: NormalPrior,
  reporter: Reporter,
): ScoreTable {
  const curves = curvesOfForm(bank, form);
  const nodes = quadrature(curves, prior, reporter).map((node): Node & Stratum => ({
    ...node,
    chances: summedScoreDistribution(curves, node.theta),
  }));
  const [allowance, given] = [ParameterAllowance.of(bank), { items: form, length: form.length }];
  const table = Array.from(nodes[0].chances, (_, sum): ScoreTableRow => {
    const integral = (of: (theta: number) => number): number =>
      nodes.reduce((total, { theta, weight, chances }) => total + weight * chances[sum] * of(theta), 0);
    const share = integral(() => 1);
    const mean = integral((theta) => theta) / share;
    const exact = {
      theta: mean,
      se: Math.sqrt(integral((theta) => (theta - mean) ** 2) / share),
      atBound: false,
    };
    const { theta, se } = share > 0 ? (allowance?.widen(exact, given) ?? exact) : { theta: null, se: null };
    return { sum, theta, se, ...reporter.report({ theta, se }), share };
  });
  const errorVariance = table.reduce((total, { share, se }) => total + share * (se ?? 0) ** 2, 0);
  const levelOfSum = table.map(({ theta }) => reporter.levelAt(theta ?? prior.mean));
  return {
    items: form.map((item) => bank.items[item].id),
    table,
    reliability: 1 - errorVariance / prior.sd ** 2,
    classification: reporter.levels.length > 0 ? levelAgreement(reporter.levels, levelOfSum, nodes) : null,
  };
}
