import { caseFile, type Plan, planHash, type ResultOptions } from "@thetakit/engine";
import type { ItemBank, PersonRecord } from "@thetakit/irt-core";
import type { CohortTally } from "@thetakit/report";
import { assumedChangeNote } from "@thetakit/sim";
import type { ReportMaker } from "./report.js";
import { sections } from "./table.js";
import { printedWarnings } from "./warnings.js";

export function cohortReportMaker(tally: CohortTally, flags: object): ReportMaker {
  const { plan } = tally;
  return ({ cohortReport, planSettings }) => ({
    // A plan's report states that assumption in its own words.
    report: {
      ...cohortReport(tally),
      warnings: printedWarnings().filter((text) => text !== (plan && assumedChangeNote(plan))),
    },
    seed: plan?.seed,
    settings: { ...flags, ...(plan && planSettings(plan, planHash(plan))) },
  });
}

/** `answers` is asked for once the whole file has been read. */
export function caseReportMaker(
  bank: ItemBank,
  plan: Plan,
  answers: () => PersonRecord,
  { final }: ResultOptions,
  cohort?: CohortTally,
): ReportMaker {
  return ({ caseReport, planSettings }) => {
    const file = caseFile(bank, plan, answers(), { final });
    const settings = planSettings(plan, file.planHash);
    return { report: caseReport(file, plan, cohort), seed: plan.seed, settings };
  };
}

export async function groupsText(tally: CohortTally): Promise<string> {
  const { title, rows, note } = (await import("./builders.js")).groupTable(tally);
  return `${sections([[title, rows]])}${note}`;
}
