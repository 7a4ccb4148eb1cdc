import type { ResolvedPopulation } from "@thetakit/detection";
import { checkPlanForm } from "@thetakit/engine/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core/internal";
import { MOST_VERIFICATION_ITEMS, type PlanSettings } from "./settings.js";

/** Refuses a form that a plan cannot give, and settings that it could not honour. */
export function checkFormSettings(
  bank: ItemBank,
  settings: PlanSettings,
  { weights }: ResolvedPopulation,
): void {
  const { form, margin } = settings;
  if (!form) return;
  checkPlanForm(bank, form);
  if (form.length > MOST_VERIFICATION_ITEMS)
    throw new InputError(
      `a verification form may have ${MOST_VERIFICATION_ITEMS} items, and this has ${form.length}`,
    );
  for (const name of ["maxItems", "maxExposure"] as const)
    if (settings[name] !== undefined)
      throw new InputError(`everyone gets the same form, so leave out ${mention(name)}`);
  if (margin !== undefined && weights.filter((weight) => weight > 0).length > 1)
    throw new InputError(
      `a guarantee on a composite needs its subtests to take turns by their weights, which a form cannot promise: leave out ${mention("form")} or ${mention("margin")}`,
    );
}
