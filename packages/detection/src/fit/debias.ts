import { invitedCohort } from "./invitation.js";
import { type Cohort, evaluate } from "./likelihood.js";
import { type Estimate, solveInformation } from "./maximise.js";
import { replicaOf } from "./replica.js";

/** Simulated cohorts. Their noise adds the reciprocal of this to every variance. */
const REPLICAS = 4;
/** Bounds the draws for a replica when almost nobody passes the cut. */
const MOST_DRAWS_A_PERSON = 50;

/**
 * With several dimensions EP understates the evidence of small gains a little. Over thousands of people that lowers
 * the base rate, and raises the gains, by more than their standard errors. An exact gradient would average 0 over
 * people simulated from the fit, so its average there measures the error, and one Newton step takes it out.
 */
export async function debias(cohort: Cohort, estimate: Estimate, onPass: () => unknown): Promise<Estimate> {
  const { bank, people, invitation, runPass } = cohort;
  const { space, point, mixture } = estimate;
  const draw = replicaOf(bank, people, mixture);
  const least = invitation?.cut ?? -Infinity;
  const bias = new Float64Array(point.length);
  for (let round = 0; round < REPLICAS; round++) {
    const drawn = [];
    for (let n = 0; drawn.length < people.length && n < MOST_DRAWS_A_PERSON * people.length; n++) {
      const person = draw();
      if (person.score > least) drawn.push(person);
    }
    const replica = invitation ? invitedCohort(bank, drawn, mixture, least) : { bank, people: drawn };
    const { gradient } = await evaluate({ ...replica, runPass }, space, point);
    for (const [p, priorSd] of space.priorSds.entries())
      bias[p] += (gradient[p] + point[p] / priorSd ** 2) / REPLICAS;
    await onPass();
  }
  const step = solveInformation(estimate, bias);
  return {
    ...estimate,
    mixture: space.mixtureAt(point.map((value, p) => value - step[p])),
    se: (figure): number => estimate.se(figure) * Math.sqrt(1 + 1 / REPLICAS),
  };
}
