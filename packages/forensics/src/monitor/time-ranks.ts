import { clamp } from "@thetakit/irt-core/internal";

/** Residual log times are counted in bins of this width, from the shortest. Those beyond either end tie. */
const BIN_WIDTH = 0.05;
const SHORTEST = -2.5;
const BINS = 60;
/** The odds of being under any given time are this many times higher for a known item: a shift of about 2 SD. */
const KNOWN_ODDS = 40;
/** The same bet spread over about this share of the ranks, since rapid guesses may already fill the lowest. */
const BROAD_SHARE = 0.15;

/** The distribution functions of a known item's rank under the two bets. */
const narrow = (rank: number): number => (KNOWN_ODDS * rank) / (1 + (KNOWN_ODDS - 1) * rank);
const broad = (rank: number): number =>
  rank * Math.sqrt((1 + BROAD_SHARE ** 2) / (rank * rank + BROAD_SHARE ** 2));

/**
 * Ranks each of an item's times among its earlier ones. Without a change the rank is uniform, whatever the shape
 * of the times, so a bet on it is fair (a conformal martingale; Vovk, Nouretdinov and Gammerman, 2003).
 */
export class TimeRanks {
  /** The mean of ln seconds at speed 0: β of van der Linden (2006). */
  intensity = 0;
  count = 0;
  /** For the latest time: the likelihood ratio, less 1, if the person knew the item, under each bet. */
  narrowGain = 0;
  broadGain = 0;
  /** By bin, the earlier times in lower bins. */
  private readonly below = new Int32Array(BINS + 1);

  /** Takes ln seconds with the person's speed added. */
  add(logTime: number): void {
    const { below } = this;
    if (this.count === 0) this.intensity = logTime;
    const residual = logTime - this.intensity;
    this.intensity += residual / ++this.count;
    const bin = clamp(Math.floor((residual - SHORTEST) / BIN_WIDTH), 0, BINS - 1);
    // Each density is averaged over the ranks that tie.
    const from = below[bin] / this.count;
    const to = (below[bin + 1] + 1) / this.count;
    this.narrowGain = (narrow(to) - narrow(from)) / (to - from) - 1;
    this.broadGain = (broad(to) - broad(from)) / (to - from) - 1;
    for (let higher = bin + 1; higher <= BINS; higher++) below[higher]++;
  }
}
