import type { AbilityModel, Link, NormalMoments } from "@thetakit/estimation/internal";
import type { GainLink, GainModel } from "./population.js";

interface InvertibleLink extends Link {
  /** The η of a positive gain. */
  inverse(gain: number): number;
}

export const gainLinks: Readonly<Record<GainLink, InvertibleLink>> = {
  log: { value: Math.exp, slope: Math.exp, curvature: Math.exp, inverse: Math.log },
  sqrt: {
    value: (eta): number => (eta > 0 ? eta * eta : 0),
    slope: (eta): number => (eta > 0 ? 2 * eta : 0),
    curvature: (eta): number => (eta > 0 ? 2 : 0),
    inverse: Math.sqrt,
  },
};

export type LinkedModel = Required<AbilityModel>;

function joint(abilities: NormalMoments, eta: Omit<GainModel, "link">, link: Link): LinkedModel {
  return {
    link,
    mean: [...abilities.mean, ...eta.mean],
    covariance: [
      ...abilities.covariance.map((row, j) => [...row, ...eta.crossCovariance.map((cross) => cross[j])]),
      ...eta.covariance.map((row, i) => [...eta.crossCovariance[i], ...row]),
    ],
  };
}

/** Nobody helped: initial abilities are θ + occasionSd·η, with η ~ N(0, Φ) independent of θ. */
export function authenticModel(population: NormalMoments & { readonly occasionSd: number }): LinkedModel {
  const { mean, covariance, occasionSd } = population;
  const zeros = mean.map(() => 0);
  return joint(
    population,
    { mean: zeros, covariance, crossCovariance: mean.map(() => zeros) },
    { value: (eta): number => occasionSd * eta, slope: (): number => occasionSd, curvature: (): number => 0 },
  );
}

/** Somebody helped: initial abilities are θ + gain(η) (Segall, 2001, equation 8). */
export function enhancedModel(population: NormalMoments & { readonly gain: GainModel }): LinkedModel {
  return joint(population, population.gain, gainLinks[population.gain.link]);
}
