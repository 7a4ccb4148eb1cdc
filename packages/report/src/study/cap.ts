import { shareSe, splitRule } from "@thetakit/irt-core/internal";
import type { RuleResult } from "@thetakit/sim";
import { percent } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { quotedRule } from "./rule-label.js";

/** The highest of many exposures lies above its cap by chance, but seldom by this many standard errors. */
const HIGHEST_OF_MANY = 3.5;
/** Tuning brings exposure this close to a cap. */
const TUNING_ERROR = 0.01;
const TENTHS = 10;

/** The values that a rule and its control give an option. */
function valuesOf(rule: string, option: RegExp): number[] {
  return splitRule(rule).flatMap(({ options }) =>
    options.filter(([name]) => option.test(name)).map(([, value]) => Number(value)),
  );
}

/** The rule's cap on any one item's exposure, if it has one. */
export function capOf(rule: string, option = /^max-?exposure$/i): number | undefined {
  const least = Math.min(...valuesOf(rule, option));
  return least < 1 ? least : undefined;
}

/** Whether one of a bank's exposures, among so many people, is within chance of a cap. */
export function isWithinCap(exposure: number, cap: number, people: number): boolean {
  return exposure <= cap + TUNING_ERROR + HIGHEST_OF_MANY * shareSe(cap, people);
}

/** For each of a rule's caps, the highest exposure that it governs, and whether that is within chance of it. */
function capChecks(result: RuleResult): { highest: number; isHeld: boolean }[] {
  const { rule, examinees, maxPassageExposure = 0 } = result;
  // A cap in each of these bands implies one in each tenth.
  const isByTenth = valuesOf(rule, /^bands$/i).some((bands) => bands % TENTHS === 0);
  const checks = [
    isByTenth
      ? { cap: capOf(rule), highest: result.likeMaxExposure, people: examinees / TENTHS }
      : { cap: capOf(rule), highest: result.maxExposure, people: examinees },
    { cap: capOf(rule, /^max-?passage-?exposure$/i), highest: maxPassageExposure, people: examinees },
  ];
  return checks.flatMap(({ cap, highest, people }) =>
    cap === undefined ? [] : { highest, isHeld: isWithinCap(highest, cap, people) },
  );
}

/** Whether the rule's caps held. Undefined without a cap. */
export function capHeld(result: RuleResult): boolean | undefined {
  const checks = capChecks(result);
  return checks.length > 0 ? checks.every(({ isHeld }) => isHeld) : undefined;
}

/** A sentence on whether the rules' caps held, or nothing if none has one. */
export function capFinding(results: readonly RuleResult[]): string {
  const capped = results.filter((result) => capHeld(result) !== undefined);
  const broken = capped.filter((result) => !capHeld(result));
  if (capped.length === 0) return "";
  if (broken.length === 0)
    return `${capped.length > 1 ? "Every" : "The"} cap on exposure held, within simulation error.`;
  const cases = broken.flatMap((result) =>
    capChecks(result).flatMap(({ highest, isHeld }) =>
      isHeld ? [] : `${percent(highest)} under ${quotedRule(result.rule)}`,
    ),
  );
  return `A cap did not hold: the highest exposure was ${listed(cases.slice(0, 3))}.`;
}
