import { dot } from "@thetakit/irt-core/internal";
import type { Level } from "./reporter.js";

/** People of one ability. */
export interface Stratum {
  /** Their share of the population. */
  readonly weight: number;
  /** The level that their ability deserves. */
  readonly level: number;
  /** Of each summed score. */
  readonly chances: Float64Array;
}

export interface Agreement {
  /** The chance that a person is placed where their ability belongs. */
  readonly accuracy: number;
  /** The chance that two independent sittings place a person alike. */
  readonly consistency: number;
  /** Cohen's κ of those two sittings; null if everyone is placed alike. */
  readonly kappa: number | null;
}

export interface LevelShares extends Level {
  /** The least summed score that earns it; null if none does. */
  readonly leastSum: number | null;
  /** Of the population: those who are placed in it, and those whose ability is in it. */
  readonly share: number;
  readonly trueShare: number;
  /** Of the one decision "this level or above"; null for the lowest level. */
  readonly cut: Agreement | null;
}

export interface LevelAgreement extends Agreement {
  readonly levels: readonly LevelShares[];
}

/** Strata whose `chances` are those of being placed in each class. */
function agreement(strata: readonly Stratum[]): Agreement & { shares: Float64Array } {
  const sumOfSquares = (values: Float64Array): number => dot(values, values);
  const shares = new Float64Array(strata[0].chances.length);
  let [accuracy, consistency] = [0, 0];
  for (const { weight, level, chances } of strata) {
    accuracy += weight * chances[level];
    consistency += weight * sumOfSquares(chances);
    for (const [k, chance] of chances.entries()) shares[k] += weight * chance;
  }
  const byChance = sumOfSquares(shares);
  const kappa = byChance < 1 - 1e-6 ? (consistency - byChance) / (1 - byChance) : null;
  return { accuracy, consistency, kappa, shares };
}

function merged(chances: Float64Array, classes: number, classOf: (k: number) => number): Float64Array {
  const sums = new Float64Array(classes);
  for (let k = 0; k < chances.length; k++) sums[classOf(k)] += chances[k];
  return sums;
}

/** Classification accuracy and consistency from the distribution of summed scores at each ability (Lee, 2010). */
export function levelAgreement(
  levels: readonly Level[],
  levelOfSum: readonly number[],
  strata: readonly Stratum[],
): LevelAgreement {
  const byLevel = strata.map((stratum) => ({
    ...stratum,
    chances: merged(stratum.chances, levels.length, (sum) => levelOfSum[sum]),
  }));
  const atCut = (cut: number): Agreement => {
    const side = (level: number): number => Number(level >= cut);
    const { shares: _, ...figures } = agreement(
      byLevel.map(({ weight, level, chances }) => ({
        weight,
        level: side(level),
        chances: merged(chances, 2, side),
      })),
    );
    return figures;
  };
  const { shares, ...overall } = agreement(byLevel);
  return {
    ...overall,
    levels: levels.map((level, k) => ({
      ...level,
      leastSum: levelOfSum.includes(k) ? levelOfSum.indexOf(k) : null,
      share: shares[k],
      trueShare: strata.reduce((sum, stratum) => sum + (stratum.level === k ? stratum.weight : 0), 0),
      cut: k === 0 ? null : atCut(k),
    })),
  };
}
