import type { Plan } from "@thetakit/engine";
import type { Block, Highlight, Report, Section } from "../content.js";
import { notACause, planAssumptions } from "../plan/assumptions.js";
import { count, counted, decimal, people, percent, Z_95 } from "../text/numbers.js";
import { decisionLengthsChart, evidenceSpreadChart, pointingToChange, retestsByBandChart } from "./charts.js";
import { groupSection } from "./groups.js";
import { rateBasis } from "./rates.js";
import type { CohortTally } from "./tally.js";

/** How many retests the plan would ask for if every decided person were honest, given their bands. */
function chanceRetests({ bands }: CohortTally, plan: Plan): string {
  let [mean, variance] = [0, 0];
  for (const [k, { decided }] of bands.entries()) {
    const { falseAlarm, falseAlarmSe } = plan.bands[k];
    const rate = falseAlarm ?? plan.falseAlarm;
    mean += decided * rate;
    // The cohort's own sampling error, and the error of the plan's rate.
    variance += decided * rate * (1 - rate) + (decided * (falseAlarmSe ?? 0)) ** 2;
  }
  const margin = Z_95 * Math.sqrt(variance);
  const [low, high] = [Math.floor(mean - margin), Math.ceil(mean + margin)];
  return low > 0 ? `${count(low)} to ${counted(high, "retest")}` : `up to ${counted(high, "retest")}`;
}

export function cohortFinding(tally: CohortTally): string {
  const { plan, decisions } = tally;
  if (!plan) {
    return `The evidence leans toward a change in performance for ${count(pointingToChange(tally))} of ${people(tally.weighed)} with proctored answers; without a plan, nobody is decided.`;
  }
  if (decisions.confirmed + decisions.retest === 0)
    return `Of ${people(tally.people)}, nobody has been decided yet.`;
  const expected = tally.contradictsPlan
    ? "the cohort contradicts the plan, whose rates therefore do not hold"
    : `if everyone were honest${plan.verifyPassers ? " and deserved to pass" : ""}, chance would give ${chanceRetests(tally, plan)} at the plan's rates (${rateBasis(plan)})${plan.verifyPassers ? ", and lucky passers add to those" : ""}`;
  return `Of ${people(tally.people)}, ${counted(decisions.confirmed, "is", "are")} confirmed and ${counted(decisions.retest, "is", "are")} asked to retest; ${expected}.`;
}

function cohortHighlights({ plan, decisions, people: all, weighed }: CohortTally): Highlight[] {
  const share = (label: string, found: number, words = ""): Highlight => ({
    label,
    value: count(found),
    detail: `${percent(found / all, 1)}${words}`,
  });
  const everyone = { label: "People", value: count(all), detail: `${count(weighed)} with proctored answers` };
  if (!plan) return [everyone];
  const { confirmed, retest, incomplete } = decisions;
  const exempt = all - confirmed - retest - incomplete - decisions.continue;
  return [
    everyone,
    share("Confirmed", confirmed, plan.verifyPassers ? ": the pass stands" : ": no inconsistency found"),
    share("Retest", retest, " of everyone"),
    ...(decisions.continue > 0 ? [share("Still testing", decisions.continue)] : []),
    ...(incomplete > 0 ? [share("Incomplete", incomplete)] : []),
    ...(exempt > 0 ? [share("Not verified", exempt, ": below the plan's score")] : []),
  ];
}

export function cohortCharts(tally: CohortTally): Block[] {
  const { plan, decisions, weighed } = tally;
  const spread = weighed > 0 ? [evidenceSpreadChart(tally)] : [];
  if (!plan || decisions.confirmed + decisions.retest === 0) return spread;
  return [retestsByBandChart(tally, plan), ...spread, decisionLengthsChart(tally)];
}

function retestSection({ retests, decisions }: CohortTally): Section {
  const rows = retests.map((row) => ({
    Person: row.person,
    "Initial score": decimal(row.initialScore, 2),
    "Decided after (items)": count(row.decidedAfter ?? 0),
    "Evidence (log Bayes factor)": decimal(row.logBayesFactor, 1),
  }));
  const part =
    retests.length < decisions.retest
      ? `The first ${retests.length} of ${count(decisions.retest)}, in`
      : "In";
  const note = `${part} the order of the file. The evidence is that of all a person's answers.`;
  return {
    title: "Retests",
    blocks: rows.length > 0 ? [{ kind: "table", title: "People asked to retest", rows, note }] : [],
  };
}

/** The report of `verify`. */
export function cohortReport(tally: CohortTally): Report {
  const { plan } = tally;
  const sections: Section[] = [
    { title: "The cohort", blocks: cohortCharts(tally) },
    groupSection(tally),
    retestSection(tally),
    {
      title: "What it rests on",
      blocks: plan ? [{ kind: "notes", title: "Assumptions", lines: planAssumptions(plan) }] : [],
    },
  ];
  return {
    title: "Verification of a cohort",
    finding: cohortFinding(tally),
    lead: `${plan ? "A retest is not a finding of misconduct. " : ""}${notACause(plan)}`,
    highlights: cohortHighlights(tally),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
