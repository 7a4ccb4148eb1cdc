import type { Plan } from "@thetakit/engine";
import { counted, decimal, people, percent } from "../text/numbers.js";

/** What a plan's guarantee promises, if it gives one. */
export function guaranteeText({ guarantee, verifyPassers, population }: Plan): string | undefined {
  if (!guarantee) return undefined;
  const average = population.dimensions.length > 1 ? ", on average over their profiles across subtests" : "";
  const range =
    guarantee.lowestFloor === undefined ? "" : `, and at least ${decimal(guarantee.lowestFloor, 2)},`;
  return `Whatever was done at home, at most ${percent(guarantee.risk, 1)} of people whose ability is ${guarantee.margin} or more below ${verifyPassers ? "the cut" : "their score"}${range} are confirmed${average}. This takes the proctored items to be secret, and their calibration to be right.`;
}

function invitedText({ verifyAbove, verifyPassers }: Plan): string | false {
  if (verifyPassers)
    return `Only passers are verified, and a pass is deserved if ability reaches the cut of ${decimal(verifyAbove, 2)}.`;
  return (
    verifyAbove !== null &&
    `Only people with an initial score of ${decimal(verifyAbove, 2)} or more are verified; rates are among them.`
  );
}

/** What a plan's rates rest on, in words for someone who is not a psychometrician. */
export function planAssumptions(plan: Plan): string[] {
  const { population, overall, minItems, guarantee, checkedOn, initialScore } = plan;
  const { occasionSd, occasionSdAssumed, occasionMean, gainAssumed } = population;
  const drift =
    occasionMean === 0
      ? ""
      : `, and to score ${decimal(Math.abs(occasionMean), 2)} ${occasionMean > 0 ? "higher" : "lower"} under a proctor`;
  return [
    occasionSd === 0
      ? `Honest people are taken not to vary from day to day${drift}. If they do, more of them get a retest.`
      : `Honest people are taken to vary from day to day by ${decimal(occasionSd, 2)} standard deviations${occasionSdAssumed ? " (assumed, not measured)" : ""}${drift}.`,
    `Help is taken to raise scores as ${gainAssumed ? "an abler person taking the test would (assumed, not measured)" : "the programme's population file states"}.`,
    overall
      ? "The safeguards are lifted: a decision can rest on very few answers, and false alarms are limited only on average."
      : `Nobody is decided on fewer than ${counted(minItems, "proctored answer")}, or sent to retest unless the evidence points to ${plan.verifyPassers ? "a false pass" : "a change"}${guarantee ? " or the guarantee is not met" : ""}.`,
    invitedText(plan),
    guaranteeText(plan),
    checkedOn > 0
      ? `False alarms were measured on ${people(checkedOn, "real honest")}. Other rates come from simulation.`
      : "Rates come from simulation, which takes the items' calibration and the stated population to be right.",
    initialScore === "eap" &&
      "The plan is from the first release. Its evidence can be steered by how the home test is answered, so planning again is advised.",
  ].filter((line) => typeof line === "string");
}

/** What a plan's evidence weighs against what: above 0 it favours the first. */
export function hypothesesOf({ verifyPassers }: Pick<Plan, "verifyPassers">): readonly [string, string] {
  return verifyPassers
    ? ["an ability below the cut", "an ability that reaches the cut"]
    : ["a drop", "steady ability"];
}

/** Whom a plan's false alarms describe. A pass/fail plan means to retest honest passers who are below the cut. */
export function honestOf({ verifyPassers }: Plan): string {
  return verifyPassers ? "honest people who deserve to pass" : "honest people";
}

export function notACause(plan?: Plan): string {
  return plan?.verifyPassers
    ? "A lucky pass, illness, nerves, a disability, equipment or chance can each explain weak proctored answers."
    : "The evidence is about a change in performance, not its cause. Illness, nerves, a disability, equipment or chance can each produce one.";
}
