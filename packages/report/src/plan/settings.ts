import type { Plan } from "@thetakit/engine";

const METHODS = new Map([
  ["ep", "expectation propagation"],
  ["laplace", "Laplace approximation"],
]);

/** The plan that decided, as settings for a report's last section. */
export function planSettings(plan: Plan, hash: string): object {
  const { method, minItems, maxItems, targets } = plan;
  return {
    planFingerprint: hash.slice(0, 16),
    evidenceMethod: METHODS.get(method) ?? method,
    falseAlarm: targets.falseAlarm,
    minItems,
    maxItems,
    // A report names no secret item.
    form: plan.form && `fixed, of ${plan.form.length} items`,
  };
}
