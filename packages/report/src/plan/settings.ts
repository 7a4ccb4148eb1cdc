import type { Plan } from "@thetakit/engine";

const METHODS = new Map([
  ["ep", "expectation propagation"],
  ["laplace", "Laplace approximation"],
]);

/** The most items in the initial test, over all its subtests. */
export function initialLengthOf({ design }: Plan): number {
  return "subtests" in design ? design.subtests.reduce((sum, { length }) => sum + length, 0) : design.length;
}

/** The plan that decided, as settings for a report's last section. */
export function planSettings(plan: Plan, hash: string): object {
  const { method, minItems, maxItems, targets } = plan;
  return {
    planFingerprint: hash.slice(0, 16),
    evidenceMethod: METHODS.get(method) ?? method,
    initialLength: initialLengthOf(plan),
    falseAlarm: targets.falseAlarm,
    minItems,
    maxItems,
    // A report names no secret item.
    form: plan.form && `fixed, of ${plan.form.length} items`,
  };
}
