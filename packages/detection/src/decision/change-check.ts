import { mention, normalCdf, normalQuantile } from "@thetakit/irt-core/internal";
import { type ExpectedScores, mostHelped } from "./cohort-check.js";
import { UPPER_TAILS } from "./improvement.js";

const FEWEST_PEOPLE = 50;
/** A share must lie this many standard errors outside its limits, */
const ERRORS = 3;
/** which allow the plan's predictions to be off by this part of their SD, as those of a fitted population are. */
const TOLERANCE = 0.2;
/** However little the proctored answers tell, the normal approximations need this much. */
const LEAST_SHIFT = 0.04;

/** The probabilities that `Improvement` gave a cohort, for one of `UPPER_TAILS`. */
export interface TailSummary {
  readonly count: number;
  /** Their mean. */
  readonly value: number;
  readonly variance: number;
}

/**
 * What `TOLERANCE` moves the estimates by: its product with the share r of a prediction's variance that the proctored
 * answers remove. At the median, the probabilities have variance arcsin(r)/2π (Sheppard's formula).
 */
function allowedShift(middle: TailSummary): number {
  return Math.max(TOLERANCE * Math.sin(2 * Math.PI * middle.variance), LEAST_SHIFT);
}

/** Help only lowers a person's probability, at most to 0. So a cohort's mean lies between (1 − helped)·q and q. */
function departs(
  { count, value, variance }: TailSummary,
  tail: number,
  helped: number,
  shift: number,
): boolean {
  const least = (1 - helped) * normalCdf(normalQuantile(tail) - shift);
  const most = normalCdf(normalQuantile(tail) + shift);
  const nearest = Math.min(Math.max(value, least), most);
  // A quasi-binomial score test. The cohort's own variance would be too small whenever it happens to lack improvers.
  const dispersion = variance / (value * (1 - value)) || 0;
  return Math.abs(value - nearest) > ERRORS * Math.sqrt((dispersion * nearest * (1 - nearest)) / count);
}

/**
 * Says how a cohort's change between the occasions contradicts a plan, if it does: it has more people who did better
 * than predicted than honest people would, or fewer than any kind of help, up to the base rate, would leave.
 */
export function changeContradiction(
  expected: ExpectedScores,
  tails: readonly TailSummary[],
  baseRate?: number,
): string | undefined {
  const { ofAll, ofVerified } = mostHelped(expected, baseRate);
  const [middle] = tails;
  const { count } = middle;
  const shift = allowedShift(middle);
  const departed = tails.findIndex((found, k) => departs(found, UPPER_TAILS[k], ofVerified, shift));
  if (count < FEWEST_PEOPLE || departed < 0) return undefined;
  const shares = (of: (tail: number, k: number) => number): string[] =>
    UPPER_TAILS.map((tail, k) => `${Number((100 * of(tail, k)).toFixed(1))}%`);
  const [better, muchBetter] = shares((_, k) => tails[k].value);
  const hasTooMany = tails[departed].value > UPPER_TAILS[departed];
  const variesMore = hasTooMany && middle.value <= normalCdf(shift);
  const limits = hasTooMany
    ? "and help would only lower these"
    : `or at least ${shares((tail) => tail * (1 - ofVerified)).join(" and ")} if ${Math.round(100 * ofAll)}% had help`;
  const meaning = !hasTooMany
    ? `Either honest people do worse under a proctor than the plan allows, and too many of them would be sent to retest, or more people had help (${mention("baseRate")})`
    : variesMore
      ? "People vary more from day to day than the plan allows, so too many honest ones would be sent to retest"
      : "People do better under a proctor than the plan allows, so help would be missed";
  return (
    `the change between the two tests contradicts the plan. Of ${count.toLocaleString("en")} people, an estimated ${better} did better ` +
    `under a proctor than their initial answers predict, and ${muchBetter} did much better. The plan expects ` +
    `${shares((tail) => tail).join(" and ")}, ${limits}. ${meaning}`
  );
}
