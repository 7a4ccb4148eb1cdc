/** The shares of people whom a change may reach, and their prior probabilities. */
const SHARES = [0.1, 0.17, 0.3, 0.6];
const PRIORS = [0.25, 0.45, 0.22, 0.08];
/** The share under which the start of a change is estimated. */
const USUAL_SHARE = 0.17;

/**
 * The evidence of one kind of change in one item: the likelihood ratio, summed over every moment at which it may
 * have begun (Shiryaev, 1963; Roberts, 1966). Each moment has a prior probability, and these sum to at most 1 over
 * all items, kinds and time. So by Ville's inequality, any sum ever reaches 1/α with probability at most α.
 */
export class ChangeEvidence {
  private readonly ratios = new Float64Array(SHARES.length);
  /** Page's (1954) statistic, whose last visit to 1 is the likeliest start. */
  private cusum = 1;

  /** Whether a change is likeliest to begin with the next answer. */
  get isAtRest(): boolean {
    return this.cusum <= 1;
  }

  /** Takes an answer's likelihood ratio, less 1, for someone whom the change has reached. Returns the evidence. */
  add(gain: number, priorOfStart: number): number {
    const { ratios } = this;
    let evidence = 0;
    for (let k = 0; k < ratios.length; k++) {
      ratios[k] = (ratios[k] + priorOfStart) * (1 + SHARES[k] * gain);
      evidence += PRIORS[k] * ratios[k];
    }
    this.cusum = Math.max(this.cusum * (1 + USUAL_SHARE * gain), 1);
    return evidence;
  }
}
