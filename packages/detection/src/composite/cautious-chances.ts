import { type ItemBank, sigmoid, varianceOfExpectation } from "@thetakit/irt-core/internal";

/**
 * Everyone meets much the same few items, so their errors do not average out over people. Each item's chances are
 * raised by this many standard errors, which is several of the standard errors of a whole test's mean.
 */
const STANDARD_ERRORS = 1;

/**
 * Makes an item look as easy as error in its parameters allows: each P(X ≥ k) in `chances` rises on the logit scale,
 * by its standard errors at `ability`. A bet whose payoffs rise with the score is then fair, or worse, for any true
 * chances up to these.
 */
export function raiseChances(bank: ItemBank, item: number, ability: number, chances: Float64Array): void {
  const curve = bank.curves[item];
  const { categories } = curve;
  let [tail, tailAtAbility, raisedAbove] = [0, 0, 0];
  for (let k = categories - 1; k > 0; k--) {
    tail += chances[k];
    tailAtAbility += curve.probability(ability, k);
    const counted = Array.from({ length: categories }, (_, response) => Number(response >= k));
    const error = Math.sqrt(varianceOfExpectation(bank.items[item], curve, ability, counted));
    const rise = (STANDARD_ERRORS * error) / Math.max(tailAtAbility * (1 - tailAtAbility), Number.EPSILON);
    const raised = sigmoid(Math.log(tail / Math.max(1 - tail, Number.EPSILON)) + rise);
    chances[k] = Math.max(raised - raisedAbove, Number.EPSILON);
    raisedAbove += chances[k];
  }
  chances[0] = Math.max(1 - raisedAbove, Number.EPSILON);
}
