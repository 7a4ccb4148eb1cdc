import type { BothOccasions, ItemBank } from "@thetakit/irt-core";
import { derivatives, LOG_OCCASION_SD, LOG_ODDS, type Mixture, type ParameterSpace } from "./parameters.js";
import { emptySums, type PassSums, preparePass, type RunPass } from "./pass.js";

/** People are summed this many at a time, however many threads there are. */
const BATCH = 200;

/** How people came to be in a cohort that holds only the invited. */
export interface Invitation {
  /** On the score of `InitialScorer`. */
  readonly cut: number;
  /** The chance that someone who took the initial test is invited. */
  readonly chance: (mixture: Mixture) => number;
}

export interface Cohort {
  readonly bank: ItemBank;
  readonly people: readonly BothOccasions[];
  readonly invitation?: Invitation;
  readonly runPass?: RunPass;
}

/** The log posterior of the parameters near one point. The sums include the prior's terms. */
export interface Evaluation extends Readonly<PassSums> {
  readonly point: readonly number[];
  readonly mixture: Mixture;
}

function onThisThread(bank: ItemBank): RunPass {
  return (pass, batches, deliver) => {
    const sumOver = preparePass(bank, pass);
    for (const batch of batches) deliver(sumOver(batch));
  };
}

/** One pass over the cohort. */
export async function evaluate(
  { bank, people, invitation, runPass = onThisThread(bank) }: Cohort,
  space: ParameterSpace,
  point: readonly number[],
): Promise<Evaluation> {
  const mixture = space.mixtureAt(point);
  const logInclusion = (near: Mixture): number[] => [invitation ? Math.log(invitation.chance(near)) : 0];
  const ofInclusion = derivatives(space, point, logInclusion).map(([slope]) => -slope);
  const count = point.length;
  const total = emptySums(count);
  const { gradient, information } = total;
  total.logDensity = -people.length * logInclusion(mixture)[0];
  for (const [p, priorSd] of space.priorSds.entries()) {
    total.logDensity -= (point[p] / priorSd) ** 2 / 2;
    gradient[p] = -point[p] / priorSd ** 2;
    information[p * count + p] = priorSd ** -2;
  }
  const batches = Array.from({ length: Math.ceil(people.length / BATCH) }, (_, k) =>
    people.slice(k * BATCH, (k + 1) * BATCH),
  );
  await runPass({ start: space.start, free: space.free, point, ofInclusion }, batches, (sums) => {
    total.logDensity += sums.logDensity;
    total.enhancedVerified += sums.enhancedVerified;
    for (let p = 0; p < count; p++) gradient[p] += sums.gradient[p];
    for (let at = 0; at < information.length; at++) information[at] += sums.information[at];
  });
  // Where the data push a rate or a variance toward 0, its logarithm has a curvature that outer products miss.
  const addCurvature = (p: number, power: number): void => {
    information[p * count + p] += power * Math.max(0, -gradient[p] - point[p] / space.priorSds[p] ** 2);
  };
  addCurvature(LOG_OCCASION_SD, 2);
  if (space.free.baseRate) addCurvature(LOG_ODDS, 1);
  return { point, mixture, ...total };
}
