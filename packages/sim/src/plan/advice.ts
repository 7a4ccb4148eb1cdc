import { type PlanRules, verificationPool } from "@thetakit/engine/internal";
import { type ItemBank, shareSe } from "@thetakit/irt-core/internal";
import { DEFAULT_EXAMINEES } from "../study/settings.js";
import type { MainFigures } from "./figures.js";

/** A measured figure misses its target when it is this many standard errors beyond it. */
const ERRORS = 2;
/** For the worst of many bands or items, which is further out by chance. */
const ERRORS_OF_THE_WORST = 3;

function hitRateAdvice(
  bank: ItemBank,
  rules: PlanRules,
  { hitRate, hitRateSe, falseAlarm, roc, examinees }: MainFigures,
): string[] {
  const { targets, overall, maxItems, population, form } = rules;
  if (hitRate + (overall ? ERRORS * hitRateSe : 0) >= targets.hitRate) return [];
  const needed = roc.find((point) => point.hitRate >= targets.hitRate)?.falseAlarm ?? 1;
  const canLengthen = verificationPool(bank, rules).length > maxItems;
  const remedies = [
    examinees < DEFAULT_EXAMINEES &&
      "more simulated people (--examinees), which narrows the margins kept for Monte Carlo error",
    canLengthen
      ? `a longest test (--max-items) of more than ${maxItems} items`
      : `more verification items than the ${form ? "form" : "pool"}'s ${maxItems}`,
    "sharper verification items",
    "a longer initial test or more subtests",
    needed > Math.max(falseAlarm, targets.falseAlarm) &&
      `a higher limit on false alarms (--false-alarm), as this target takes about ${needed.toFixed(2)} of all honest people`,
    targets.maxExposure !== null && "a higher cap on exposure (--max-exposure)",
    population.occasionSdAssumed &&
      population.occasionSd > 0 &&
      "a smaller day-to-day change than the assumed one, if real answers show it",
  ];
  return [
    `the hit rate is ${hitRate.toFixed(3)}, short of ${targets.hitRate}. What would help: ${remedies.filter(Boolean).join("; ")}`,
  ];
}

function falseAlarmAdvice(
  { targets, overall }: PlanRules,
  { falseAlarm, bands, examinees, checkedOn }: MainFigures,
): string[] {
  const people = checkedOn || examinees;
  const worst = overall ? falseAlarm : Math.max(...bands.map((band) => band.falseAlarm ?? 0));
  const tolerance = overall
    ? ERRORS * shareSe(targets.falseAlarm, people)
    : (checkedOn > 0 ? ERRORS_OF_THE_WORST : ERRORS) * shareSe(targets.falseAlarm, people / bands.length);
  if (worst <= targets.falseAlarm + tolerance) return [];
  const where = overall ? "" : " in one band of initial scores";
  const remedy =
    checkedOn > 0
      ? "The pilot's people differ there from the fitted population: lower the limit on false alarms (--false-alarm), or widen any margin (--margin)"
      : "Make the plan again, with more simulated people (--examinees) and any withdrawn items named";
  return [`false alarms reach ${worst.toFixed(3)}${where}, above ${targets.falseAlarm}. ${remedy}`];
}

function exposureAdvice(
  { targets: { maxExposure } }: PlanRules,
  { exposure: [most] }: MainFigures,
): string[] {
  const highest = most ? Math.max(most.authentic, most.enhanced) : 0;
  if (maxExposure === null || highest <= maxExposure + ERRORS_OF_THE_WORST * (most?.se ?? 0)) return [];
  return [
    `the most exposed item goes to ${highest.toFixed(2)} of a group, above the cap of ${maxExposure}. What would help: more verification items like it, or a lower maximum (--max-items) or minimum (--min-items) length`,
  ];
}

/** Each target that a plan misses, with what would help. */
export function shortfalls(bank: ItemBank, rules: PlanRules, figures: MainFigures): string[] {
  const ranOut = `${(100 * figures.incomplete).toFixed(1)}% of a group ran out of items before a decision was allowed. Add verification items`;
  return [
    ...hitRateAdvice(bank, rules, figures),
    ...falseAlarmAdvice(rules, figures),
    ...exposureAdvice(rules, figures),
    ...(figures.incomplete > 0 ? [ranOut] : []),
  ];
}
