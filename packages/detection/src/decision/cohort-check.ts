/** The initial scores of one group, among those whom a plan verifies. */
export interface ScoreSummary {
  readonly mean: number;
  readonly sd: number;
  /** The share of the group that the plan verifies. */
  readonly invited: number;
}

export interface ExpectedScores {
  readonly authentic: ScoreSummary;
  readonly enhanced: ScoreSummary;
}

/** Up to this share of helped people is taken to explain a cohort's scores, unless a higher one is stated. */
const USUAL_BASE_RATE = 0.2;
const FEWEST_PEOPLE = 20;
/** A difference must pass this many standard errors, plus this share of the SD, to be worth a warning. */
const ERRORS = 3;
const TOLERANCE = 0.08;

/** The largest share of helped people that may explain a cohort: of all who took the initial test, and of the verified. */
export function mostHelped(
  { authentic, enhanced }: ExpectedScores,
  baseRate = 0,
): { ofAll: number; ofVerified: number } {
  const ofAll = Math.max(baseRate, USUAL_BASE_RATE);
  const invited = ofAll * enhanced.invited;
  return { ofAll, ofVerified: invited / (invited + (1 - ofAll) * authentic.invited) };
}

/**
 * Says how a cohort's initial scores contradict a plan's population, if they do: their mean or SD lies outside what
 * any mixture of its authentic and enhanced people would give, up to the base rate.
 */
export function cohortContradiction(
  { authentic, enhanced }: ExpectedScores,
  cohort: { readonly count: number; readonly mean: number; readonly sd: number },
  baseRate?: number,
): string | undefined {
  if (cohort.count < FEWEST_PEOPLE) return undefined;
  const { ofAll, ofVerified } = mostHelped({ authentic, enhanced }, baseRate);
  const gap = enhanced.mean - authentic.mean;
  const mixtures = [0, 0.25, 0.5, 0.75, 1].map((part) => {
    const share = part * ofVerified;
    const within = (1 - share) * authentic.sd ** 2 + share * enhanced.sd ** 2;
    return { mean: authentic.mean + share * gap, sd: Math.sqrt(within + share * (1 - share) * gap ** 2) };
  });
  const spread = Math.max(cohort.sd, authentic.sd);
  const slack = (ERRORS * spread) / Math.sqrt(cohort.count) + TOLERANCE * authentic.sd;
  const differs = (figure: "mean" | "sd"): boolean =>
    mixtures.every((mixture) => cohort[figure] < mixture[figure] - slack) ||
    mixtures.every((mixture) => cohort[figure] > mixture[figure] + slack);
  if (!differs("mean") && !differs("sd")) return undefined;
  const describe = ({ mean, sd }: { mean: number; sd: number }): string =>
    `mean ${mean.toFixed(2)} and SD ${sd.toFixed(2)}`;
  return (
    `these people's initial scores (${describe(cohort)}) contradict the plan's population, whose honest people have ` +
    `${describe(authentic)}, even if ${Math.round(100 * ofAll)}% had help. The plan's rates may not hold: estimate the ` +
    "population with fit and plan again, with the score that earns an invitation (--verify-above) if only high scorers are verified"
  );
}
