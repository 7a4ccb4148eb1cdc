import { shareSe, splitRule } from "@thetakit/irt-core/internal";
import type { RuleResult } from "@thetakit/sim";
import { percent } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { quotedRule } from "./rule-label.js";

/** The highest of many exposures lies above its cap by chance, but seldom by this many standard errors. */
const HIGHEST_OF_MANY = 3.5;
/** Tuning brings exposure this close to a cap. */
const TUNING_ERROR = 0.01;

/** The rule's cap on any one item's exposure, if it has one. */
export function capOf(rule: string): number | undefined {
  const caps = splitRule(rule).flatMap(({ options }) =>
    options.filter(([name]) => /^max-?exposure$/i.test(name)).map(([, value]) => Number(value)),
  );
  const least = Math.min(...caps);
  return least < 1 ? least : undefined;
}

/** Whether one of a bank's exposures, among so many people, is within chance of a cap. */
export function isWithinCap(exposure: number, cap: number, people: number): boolean {
  return exposure <= cap + TUNING_ERROR + HIGHEST_OF_MANY * shareSe(cap, people);
}

/** Whether the highest exposure is within chance of the rule's cap. Undefined without a cap. */
export function capHeld({ rule, maxExposure, examinees }: RuleResult): boolean | undefined {
  const cap = capOf(rule);
  if (cap === undefined) return undefined;
  return isWithinCap(maxExposure, cap, examinees);
}

/** A sentence on whether the rules' caps held, or nothing if none has one. */
export function capFinding(results: readonly RuleResult[]): string {
  const capped = results.filter((result) => capHeld(result) !== undefined);
  const broken = capped.filter((result) => !capHeld(result));
  if (capped.length === 0) return "";
  if (broken.length === 0)
    return `${capped.length > 1 ? "Every" : "The"} cap on exposure held, within simulation error.`;
  const cases = broken.map(({ rule, maxExposure }) => `${percent(maxExposure)} under ${quotedRule(rule)}`);
  return `A cap did not hold: the highest exposure was ${listed(cases.slice(0, 3))}.`;
}
