/** Residual log times are counted in bins of this width, from the shortest. Those beyond either end tie. */
const BIN_WIDTH = 0.05;
const SHORTEST = -2.5;
const BINS = 60;
/** The odds of being under any given time are this many times higher for a known item: a shift of about 2 SD. */
const KNOWN_ODDS = 30;

/**
 * Ranks each of an item's times among its earlier ones. Without a change the rank is uniform, whatever the shape
 * of the times, so a bet on it is fair (a conformal martingale; Vovk, Nouretdinov and Gammerman, 2003).
 */
export class TimeRanks {
  /** The mean of ln seconds at speed 0: β of van der Linden (2006). */
  intensity = 0;
  count = 0;
  /** For the latest time: the likelihood ratio, less 1, if the person knew the item. */
  quicker = 0;
  /** By bin, the earlier times in lower bins. */
  private readonly below = new Int32Array(BINS + 1);

  /** Takes ln seconds with the person's speed added. */
  add(logTime: number): void {
    const { below } = this;
    const residual = logTime - this.intensity;
    this.intensity += residual / ++this.count;
    const bin = Math.min(Math.max(Math.floor((residual - SHORTEST) / BIN_WIDTH), 0), BINS - 1);
    // The rank's density under the change is K/(1 + (K − 1)u)², here averaged over the ranks that tie.
    const from = below[bin] / this.count;
    const to = (below[bin + 1] + 1) / this.count;
    this.quicker = KNOWN_ODDS / ((1 + (KNOWN_ODDS - 1) * from) * (1 + (KNOWN_ODDS - 1) * to)) - 1;
    for (let higher = bin + 1; higher <= BINS; higher++) below[higher]++;
  }
}
