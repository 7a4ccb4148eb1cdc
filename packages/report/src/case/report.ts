import type { CaseFile, Plan } from "@thetakit/engine";
import { intervalText, rateBasis, retestRate } from "../cohort/rates.js";
import { type CohortTally, pooled } from "../cohort/tally.js";
import type { Highlight, Report } from "../content.js";
import { honestOf, hypothesesOf, notACause, planAssumptions } from "../plan/assumptions.js";
import { count, counted, people, percent, Z_95 } from "../text/numbers.js";
import { capitalised, shortened } from "../text/words.js";
import { evidencePathChart, liftedFrom, occasionScoresChart } from "./charts.js";

const LONGEST_NAME = 70;
const SMALLEST_QUOTED_RATE = 0.001;
/** Past this, a Bayes factor says more about the model than about the person. */
const LARGEST_QUOTED_FACTOR = 1000;
/** With fewer decided people in a person's band, the whole cohort's rate is quoted. */
const FEWEST_IN_BAND = 30;

/** How often honest people in this person's band get their outcome. It never reads as impossible or certain. */
function honestHighlight(falseAlarm: number, se: number, isRetest: boolean, plan: Plan): Highlight {
  const share = isRetest ? falseAlarm : 1 - falseAlarm;
  const margin = Math.max(Z_95 * se, SMALLEST_QUOTED_RATE);
  const [low, high] = [Math.max(share - margin, 0), Math.min(share + margin, 1)].map((end) =>
    percent(end, 1),
  );
  const bounded = isRetest ? `Up to ${high}` : `${low} or more`;
  return {
    label: `Among ${plan.checkedOn > 0 ? "" : "simulated "}${plan.verifyPassers ? "deserving passers" : "honest people"}`,
    value: falseAlarm < SMALLEST_QUOTED_RATE ? bounded : percent(share, 1),
    detail: `of those with a like initial score ${isRetest ? "get a retest" : "are confirmed"} (95% interval ${low} to ${high}). ${plan.checkedOn > 0 ? `The plan was ${rateBasis(plan)}` : "No real people stand behind this rate"}.`,
  };
}

/** How often the real people who were verified with this person were asked to retest. */
function observedHighlight({ bands }: CohortTally, band: number): Highlight {
  const isAlike = bands[band].decided >= FEWEST_IN_BAND;
  const counts = isAlike ? bands[band] : pooled(bands);
  const rate = retestRate(counts);
  return {
    label: "Observed in this cohort",
    value: percent(rate.value, 1),
    detail: `of ${people(counts.decided)}${isAlike ? " with a like initial score" : ""}, honest or not, were asked to retest (95% interval ${intervalText(rate)}).`,
  };
}

function contradictionWarning({ bands }: CohortTally, plan: Plan): string {
  const all = pooled(bands);
  const rates =
    all.decided > 0
      ? ` Of ${people(all.decided)} decided, ${percent(all.retests / all.decided, 1)} were asked to retest; the plan states ${percent(plan.falseAlarm, 1)} for ${honestOf(plan)} (${rateBasis(plan)}).`
      : "";
  return `This person's cohort contradicts the plan, which was applied all the same.${rates} The plan's rates, and the evidence below, cannot be taken at face value.`;
}

function lengthWarning({ result: { initialItems }, plannedItems: { fewest, most } }: CaseFile): string[] {
  if (initialItems >= fewest && initialItems <= most) return [];
  return [
    `This person answered ${counted(initialItems, "initial item")}, and the plan was made for ${fewest === most ? most : `${fewest} to ${most}`}. Its rates may not describe them.`,
  ];
}

export function caseFinding({ result: { decision, reason, decidedAfter }, standing }: CaseFile): string {
  if (standing === "below-cut")
    return "The proctored answers point to an ability below the pass mark, so the plan asks for a retest.";
  if (standing === "pass-stands")
    return "The pass is confirmed: the proctored answers give too little reason to doubt it.";
  if (standing === "not-proven")
    return "The proctored answers were not enough to show the ability that the plan's guarantee requires, so it asks for a retest.";
  if (decision === "retest" && decidedAfter === 0)
    return "The plan asks for a retest on the initial answers alone, before any proctored answer.";
  if (decision === "confirmed")
    return "The initial score is confirmed: no inconsistency was found between the two tests.";
  // What follows the reason's first clause is in the highlights.
  if (decision === "retest") return `The plan asks for a retest: ${reason?.split(";")[0]}.`;
  if (decision === null) return `No verification was called for: ${reason}.`;
  return `No decision ${decision === "continue" ? "has been reached yet" : "could be reached"}: ${reason}.`;
}

function leadOf(file: CaseFile, plan: Plan): string {
  const crossed = liftedFrom(file);
  const lifting =
    crossed === undefined
      ? ""
      : `The first ${counted(crossed, "proctored answer")} pointed to a retest, which the later ones lifted. `;
  return lifting + meaningOf(file, plan) + reportedScore(file);
}

function reportedScore({ reported: { scaled, level } = {} }: CaseFile): string {
  const parts = [typeof scaled === "number" && Number(scaled.toFixed(2)), level].filter(
    (part) => part || part === 0,
  );
  return parts.length > 0 ? ` The initial test reported ${parts.join(", ")}.` : "";
}

function meaningOf({ result: { decision }, standing }: CaseFile, plan: Plan): string {
  if (standing === "pass-stands")
    return "This is about the pass alone. It does not mean that the two tests agree, or that the initial score is right.";
  if (decision === "retest")
    return `This is not a finding of misconduct. ${notACause(plan)} Where help is rare, many of those asked to retest are honest.`;
  if (decision === "confirmed")
    return "This means that the two tests agree as well as the plan requires, and no more than that.";
  return "Nothing about this person should be concluded from an unfinished or unneeded verification.";
}

function evidenceHighlight({ result, steps }: CaseFile, plan: Plan): Highlight {
  const { logBayesFactor } = steps[result.decidedAfter ?? steps.length - 1];
  const factor = Math.exp(Math.abs(logBayesFactor));
  const times =
    factor > LARGEST_QUOTED_FACTOR
      ? `Over ${count(LARGEST_QUOTED_FACTOR)}`
      : Number(factor.toPrecision(2)).toLocaleString("en");
  const [better, worse] = logBayesFactor > 0 ? hypothesesOf(plan) : hypothesesOf(plan).toReversed();
  return {
    label: "Weight of evidence",
    value: `${times}×`,
    detail: `The answers fit ${better} this much better than ${worse}${result.decision === "confirmed" && logBayesFactor > 0 ? `: too little to question the ${plan.verifyPassers ? "pass" : "score"}` : ""}. It is not the odds that anyone had help.`,
  };
}

function caseHighlights(file: CaseFile, plan: Plan, cohort?: CohortTally): Highlight[] {
  const { decision, decidedAfter, verificationItems } = file.result;
  const answers = counted(verificationItems, "proctored answer");
  const outcome = {
    label: "Outcome",
    value: decision === null ? "Not verified" : capitalised(decision),
    detail:
      decidedAfter === null || decidedAfter === verificationItems
        ? `after ${answers}`
        : `after ${decidedAfter} of ${answers}`,
  };
  const band = file.band === null ? undefined : plan.bands[file.band];
  if (decidedAfter === null) return [outcome];
  const observed = cohort && file.band !== null ? [observedHighlight(cohort, file.band)] : [];
  if (cohort?.contradictsPlan) return [outcome, ...observed];
  return [
    outcome,
    ...observed,
    ...(band?.falseAlarm == null
      ? []
      : [honestHighlight(band.falseAlarm, band.falseAlarmSe ?? 0, decision === "retest", plan)]),
    evidenceHighlight(file, plan),
  ];
}

/**
 * One page for an appeals panel. It names no item, and gives no probability that a person had help. Given the person's
 * cohort it quotes the retest rate observed there, and if that cohort contradicts the plan, quotes it alone.
 */
export function caseReport(file: CaseFile, plan: Plan, cohort?: CohortTally): Report {
  return {
    title: `Case report: ${shortened(file.person, LONGEST_NAME)}`,
    finding: caseFinding(file),
    lead: leadOf(file, plan),
    highlights: caseHighlights(file, plan, cohort),
    warnings: [
      ...(cohort?.contradictsPlan ? [contradictionWarning(cohort, plan)] : []),
      ...lengthWarning(file),
    ],
    isOnePage: true,
    sections: [
      {
        title: "What the two tests show",
        blocks: [
          occasionScoresChart(file, plan.population.dimensions.length > 1),
          evidencePathChart(file, plan.minItems, plan),
          {
            kind: "notes",
            title: "What the plan assumes",
            lines: planAssumptions(plan),
          },
        ],
      },
    ],
  };
}
