/** How closely expectation propagation is carried out. */
export interface Precision {
  /**
   * A site is fitted again once its marginal has moved this far, in standard deviations or as a share of a
   * variance. It matches two moments, so the error in the log evidence is of the third order in this.
   */
  readonly drift: number;
  /** Points whose log density is this far below the highest are left out of integrals. */
  readonly negligible: number;
  /** Whether a site's last integral is reweighted while that stays accurate, and forecasts take marginals as normal. */
  readonly takesShortcuts: boolean;
}

export const FULL_PRECISION: Precision = { drift: 0.1, negligible: 12, takesShortcuts: false };

/** For plans, which weigh millions of answers. Their bounds are tuned on this same evidence. */
export const QUICK_PRECISION: Precision = { drift: 0.25, negligible: 9, takesShortcuts: true };
