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
  value = 0;
  /** Whether the latest answer is the likeliest start: the first since Page's (1954) statistic was at its floor. */
  isLikeliestStart = false;
  private cusum = 0;
  private readonly ratios = new Float64Array(SHARES.length);

  /** Takes an answer's likelihood ratio, less 1, for someone whom the change has reached. */
  add(gain: number, priorOfStart: number): void {
    const { ratios, cusum } = this;
    let value = 0;
    for (let k = 0; k < ratios.length; k++) {
      ratios[k] = (ratios[k] + priorOfStart) * (1 + SHARES[k] * gain);
      value += PRIORS[k] * ratios[k];
    }
    this.value = value;
    this.cusum = Math.max(cusum, 1) * (1 + USUAL_SHARE * gain);
    this.isLikeliestStart = cusum <= 1 && this.cusum > 1;
  }
}
