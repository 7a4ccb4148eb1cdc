import type { AssembledForms, TargetPoint } from "@thetakit/assembly/internal";
import { evenGrid, type ItemBank, normalDensity, sum } from "@thetakit/irt-core/internal";
import type { FormsResult } from "@thetakit/report/internal";

/** Curves are given at every tenth of an SD, out to three. */
const STANDARD_ABILITIES = Array.from(evenGrid(-3, 3, 61));

const tidy = (value: number): number => Number(value.toFixed(9));

/** The forms' curves and what they share, computed from their items alone. */
export function describeForms(
  { items, curves }: ItemBank,
  { forms, unavoidable }: AssembledForms,
  { mean, sd, target = [] }: { mean: number; sd: number; target?: readonly TargetPoint[] },
): FormsResult {
  const informationAt = (ability: number): number[] =>
    forms.map((form) => sum(form.map((item) => curves[item].information(ability))));
  const abilities = STANDARD_ABILITIES.map((z) => tidy(mean + z * sd));
  const range = [tidy(mean - 2 * sd), tidy(mean + 2 * sd)] as const;
  const byAbility = abilities.map(informationAt);
  const weights = STANDARD_ABILITIES.map((z) => normalDensity(z));
  const matched = byAbility.filter((_, k) => abilities[k] >= range[0] && abilities[k] <= range[1]);
  return {
    forms: forms.map((form, index) => ({
      items: form.map((item) => items[item].id),
      information: byAbility.map((each) => each[index]),
      se: Math.sqrt(sum(weights.map((weight, k) => weight / byAbility[k][index])) / sum(weights)),
    })),
    abilities,
    range,
    spread: Math.max(...matched.map((each) => Math.max(...each) / Math.min(...each) - 1)),
    target: target.map((point) => ({
      ...point,
      miss: Math.max(...informationAt(point.ability).map((each) => Math.abs(each / point.information - 1))),
    })),
    shared: [...new Set(forms.flat())]
      .sort((one, other) => one - other)
      .map((item) => ({
        id: items[item].id,
        forms: forms.flatMap((form, index) => (form.includes(item) ? index + 1 : [])),
        isRequired: unavoidable.includes(item),
      }))
      .filter((each) => each.forms.length > 1),
  };
}
