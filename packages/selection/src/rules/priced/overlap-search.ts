import type { GridPosterior } from "@thetakit/estimation/internal";
import { meanLength } from "../../exposure/pilot-rounds.js";
import type { PilotResult } from "../../pilot.js";

/** The promise is 5%; the rest covers the pilot's own error. */
const ALLOWED_COST = 1.04;
/** The search is over the share of the way from the least overlap possible to the baseline's. */
const LEAST_SHARE = 0.002;
/** The log of that share changes about this many times as fast as the log of the MSE. */
const SENSITIVITY = 12;
const LARGEST_STEP = 0.06;
/** The starting point counts for as much as this share of all the people. */
const START_WEIGHT = 0.1;

/**
 * What a rule costs, as means over people: the posterior variance; that plus the score's squared distance from the
 * posterior mean, which has the MSE's expectation; and the length. Across dimensions there is no `posterior`, and the
 * score is Bayesian, so its own variance serves.
 */
function costsOf(log: PilotResult, posterior: GridPosterior | undefined): number[] {
  const { people, starts, items, responses, estimates, ses } = log;
  if (!posterior) return [ses.reduce((sum, se) => sum + se * se, 0) / people, meanLength(log)];
  let variance = 0;
  let distance = 0;
  for (let person = 0; person < people; person++) {
    posterior.reset();
    for (let at = starts[person]; at < starts[person + 1]; at++) posterior.add(items[at], responses[at]);
    variance += posterior.sd() ** 2;
    distance += (estimates[person] - posterior.mean) ** 2;
  }
  return [variance / people, (variance + distance) / people, meanLength(log)];
}

/**
 * Seeks the least overlap at which every cost is within `ALLOWED_COST` times a baseline rule's, by one search for each
 * (Robbins and Monro, 1951), of which the most cautious is followed. A few people with outlying scores make the MSE three
 * times as noisy as the posterior variance, which guards against its sampling error. Where tests stop on precision, the cost
 * shows in their length.
 */
export class OverlapSearch {
  private logShare: number;
  private people = 0;
  // By cost:
  private readonly baselineCosts: number[] = [];
  private readonly logShares: number[] = [];

  constructor(
    private readonly posterior: GridPosterior | undefined,
    private readonly plannedPeople: number,
    private baselineOverlap: number,
    leastOverlap: number,
  ) {
    // Starts at the geometric mean of the two.
    this.logShare = -Math.log1p(Math.sqrt(baselineOverlap / leastOverlap));
  }

  /** For people among whom the baseline's overlap is `ratio` times what it is among all. */
  overlap(least: number, ratio: number): number {
    return least + Math.exp(this.logShare) * Math.max(ratio * this.baselineOverlap - least, 0);
  }

  /** Both pilots met the same people. */
  compare(priced: PilotResult, baseline: PilotResult): void {
    const { baselineCosts, logShares, logShare } = this;
    this.people += priced.people;
    const share = priced.people / this.people;
    const weight = priced.people / (this.people + START_WEIGHT * this.plannedPeople);
    this.baselineOverlap += share * (baseline.overlap - this.baselineOverlap);
    const costs = costsOf(priced, this.posterior);
    for (const [k, cost] of costsOf(baseline, this.posterior).entries()) {
      baselineCosts[k] = (1 - share) * (baselineCosts[k] ?? 0) + share * cost;
      const over = (costs[k] - ALLOWED_COST * cost) / baselineCosts[k];
      logShares[k] = (1 - weight) * (logShares[k] ?? logShare) + weight * (logShare + SENSITIVITY * over);
    }
    const step = Math.min(Math.max(Math.max(...logShares) - logShare, -LARGEST_STEP), LARGEST_STEP);
    this.logShare = Math.min(Math.max(logShare + step, Math.log(LEAST_SHARE)), 0);
  }
}
