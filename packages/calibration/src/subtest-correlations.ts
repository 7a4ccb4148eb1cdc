import { choleskyInPlace } from "@thetakit/estimation/internal";

/** Fewer people with answers in both subtests say too little of their correlation. */
export const FEWEST_IN_COMMON = 20;
const HIGHEST = 0.99;
/** No eigenvalue of the correlations may be below this. */
const LEAST_EIGENVALUE = 0.005;
const BISECTIONS = 16;

/** Each person's posterior in one subtest, in units of their group's mean and SD. NaN without answers. */
export interface StandardPosteriors {
  readonly means: Float32Array;
  readonly variances: Float32Array;
}

/**
 * The ρ of greatest likelihood, when a person's likelihood in each subtest is the normal curve exp(νz − τz²/2) that gives
 * their posterior's mean and variance. With Δ = (1 + τ₁)(1 + τ₂) − ρ²τ₁τ₂, twice the person's log-likelihood is
 * [ν₁² + ν₂² + 2ρν₁ν₂ + (1 − ρ²)(ν₁²τ₂ + ν₂²τ₁)]/Δ − ln Δ.
 */
function pairCorrelation(one: StandardPosteriors, other: StandardPosteriors): number | undefined {
  const people = Int32Array.from(one.means.keys()).filter(
    (p) => !Number.isNaN(one.means[p] + other.means[p]),
  );
  if (people.length < FEWEST_IN_COMMON) return undefined;
  const slope = (rho: number): number => {
    let sum = 0;
    for (const p of people) {
      // Guessing can make a posterior wider than the prior.
      const tau1 = Math.max(1 / Math.max(one.variances[p], 1e-4) - 1, 0);
      const tau2 = Math.max(1 / Math.max(other.variances[p], 1e-4) - 1, 0);
      const nu1 = one.means[p] * (1 + tau1);
      const nu2 = other.means[p] * (1 + tau2);
      const cross = nu1 * nu1 * tau2 + nu2 * nu2 * tau1;
      const delta = (1 + tau1) * (1 + tau2) - rho * rho * tau1 * tau2;
      const form = (nu1 * nu1 + nu2 * nu2 + 2 * rho * nu1 * nu2 + (1 - rho * rho) * cross) / delta;
      sum += (nu1 * nu2 - rho * cross + rho * tau1 * tau2 * (form + 1)) / delta;
    }
    return sum;
  };
  let rho = 0;
  for (let k = 1; k <= BISECTIONS; k++) rho += (Math.sign(slope(rho)) * HIGHEST) / 2 ** k;
  return rho;
}

/** The correlations of abilities, pair by pair, shrunk together if they could not all hold. Or a pair that has too few people. */
export function subtestCorrelations(
  subtests: readonly StandardPosteriors[],
): { correlations: number[][] } | { apart: [number, number] } {
  const found = subtests.map((_, i) => subtests.map((_, j) => Number(i === j)));
  for (let i = 0; i < subtests.length; i++) {
    for (let j = 0; j < i; j++) {
      const rho = pairCorrelation(subtests[i], subtests[j]);
      if (rho === undefined) return { apart: [j, i] };
      found[i][j] = found[j][i] = rho;
    }
  }
  for (let share = 1; ; share *= 1 - LEAST_EIGENVALUE) {
    const correlations = found.map((row, i) => row.map((rho, j) => (i === j ? 1 : share * rho)));
    const lessened = correlations.flatMap((row, i) =>
      row.map((rho, j) => (i === j ? 1 - LEAST_EIGENVALUE : rho)),
    );
    if (choleskyInPlace(Float64Array.from(lessened), subtests.length)) return { correlations };
  }
}
