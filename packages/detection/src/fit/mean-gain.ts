import { mean, normalCdf, normalDensity } from "@thetakit/irt-core/internal";
import type { GainModel } from "../population/population.js";
import type { Mixture } from "./parameters.js";

/** E[exp(η)] or E[max(η, 0)²], by dimension. */
export function meanGains({ link, mean, covariance }: GainModel): number[] {
  return mean.map((eta, k) => {
    const variance = covariance[k][k];
    if (link === "log") return Math.exp(eta + variance / 2);
    const sd = Math.sqrt(variance);
    return (eta * eta + variance) * normalCdf(eta / sd) + eta * sd * normalDensity(eta / sd);
  });
}

export function meanGain({ gain }: Mixture): number {
  return mean(meanGains(gain));
}
