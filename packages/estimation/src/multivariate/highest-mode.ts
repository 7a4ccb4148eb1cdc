import { type Answers, evenGrid, type ItemBank, ResponseTable } from "@thetakit/irt-core/internal";
import type { NormalMoments } from "./normal.js";
import { PosteriorMode } from "./posterior-mode.js";

/** The scan covers this many standard deviations to each side of the prior mean. */
const REACH = 5;
const NODES = 41;
/** The scan is approximate, so a peak that seems this much lower than the mode is still tried. */
const SLACK = 1.5;
/** With cross-loading items, other searches start this many prior standard deviations from the mean. */
const OTHER_STARTS = [-1.5, 1.5];

/**
 * A `PosteriorMode` for reported scores. An asymptote can give the posterior several modes, and one local search finds
 * only the nearest. So each dimension's exact likelihood is scanned, under the normal approximation to all else,
 * and a search starts from every other peak too. Cross-loading items allow no such scan, and get two more starts instead.
 */
export class HighestMode extends PosteriorMode {
  /** By dimension: the scan's nodes, and the log likelihood there. */
  private readonly nodes: Float64Array[];
  private readonly profiles: Float64Array[];
  private readonly logs: ResponseTable;
  private readonly isConcave: boolean;
  private readonly best: Float64Array;

  constructor(bank: ItemBank, { mean, covariance }: NormalMoments) {
    super(bank, { mean, covariance });
    this.nodes = mean.map((centre, k) =>
      evenGrid(centre - REACH * this.prior.sd(k), centre + REACH * this.prior.sd(k), NODES),
    );
    this.profiles = mean.map(() => new Float64Array(NODES));
    this.logs = new ResponseTable(bank, (curve, response, item) =>
      this.nodes[bank.loadings[item][0].dimension].map((theta) => curve.logProbability(theta, response)),
    );
    this.isConcave = bank.curves.every(({ isConcave }) => isConcave);
    this.best = new Float64Array(mean.length);
  }

  /** Depends on the answers alone, and not on where `mode` was. */
  findHighest(answers: Answers): void {
    this.reset();
    this.find(answers);
    if (this.isConcave) return;
    const { prior, best, mode } = this;
    const starts = this.bank.hasCrossLoadings
      ? OTHER_STARTS.map((z) => prior.mean.map((mean, k) => mean + z * prior.sd(k)))
      : this.otherPeaks(answers);
    if (starts.length === 0) return;
    best.set(mode);
    let highest = this.posterior.value(mode);
    for (const start of starts) {
      mode.set(start);
      this.find(answers);
      const height = this.posterior.value(mode);
      if (height <= highest) continue;
      highest = height;
      best.set(mode);
    }
    mode.set(best);
    this.find(answers);
  }

  private scan({ length, items, responses }: Answers): void {
    for (const profile of this.profiles) profile.fill(0);
    for (let k = 0; k < length; k++) {
      const profile = this.profiles[this.bank.loadings[items[k]][0].dimension];
      const row = this.logs.row(items[k], responses[k]);
      for (let g = 0; g < NODES; g++) profile[g] += row[g];
    }
  }

  private otherPeaks(answers: Answers): Float64Array[] {
    const { nodes, profiles, mode } = this;
    this.scan(answers);
    const covariance = this.observedCovariance();
    const { score, observed } = this.posterior.verification;
    const peaks: Float64Array[] = [];
    for (let k = 0; k < mode.length; k++) {
      const diagonal = k * mode.length + k;
      const step = nodes[k][1] - nodes[k][0];
      const first = nodes[k][0] - mode[k];
      const precisionOfRest = Math.max(0, 1 / covariance[diagonal] - observed[diagonal]);
      const profile = profiles[k];
      let highest = -Infinity;
      for (let g = 0; g < NODES; g++) {
        const distance = first + g * step;
        profile[g] -= distance * (score[k] + (precisionOfRest * distance) / 2);
        highest = Math.max(highest, profile[g]);
      }
      for (let g = 1; g < NODES - 1; g++) {
        const height = profile[g];
        const distance = first + g * step;
        const isPeak = height > profile[g - 1] && height >= profile[g + 1];
        if (!isPeak || height < highest - SLACK || Math.abs(distance) < step) continue;
        peaks.push(
          mode.map((theta, j) => theta + (distance * covariance[k * mode.length + j]) / covariance[diagonal]),
        );
      }
    }
    return peaks;
  }
}
