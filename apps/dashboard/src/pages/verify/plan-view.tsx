import { csvRow, savedJson, writeBank } from "@thetakit/formats/internal";
import { ItemBank } from "@thetakit/irt-core";
import { planOperation } from "@thetakit/operations/internal";
import type { ReactNode } from "react";
import type { Download } from "../../results/downloads.js";
import { ReportView, useReport } from "../../results/report-view.js";
import { studyFile } from "../../results/study-file.js";
import { PLAN_FILE, POOLED_BANK } from "../../tasks/built-in.js";
import type { PlanOutput } from "../../tasks/plan.js";

export function PlanView({ planned }: { planned: PlanOutput }): ReactNode {
  const { plan, items } = planned.output;
  const bands = (): string =>
    [Object.keys(plan.bands[0]), ...plan.bands.map(Object.values)].map(csvRow).join("");
  const downloads: Download[] = [
    { label: "Plan file, for verify and serve", file: PLAN_FILE, make: (): string => savedJson(plan) },
    { label: "Rates by initial score", file: "bands.csv", make: bands },
    {
      label: "The bank with its pools",
      file: POOLED_BANK,
      make: (): string => writeBank(ItemBank.of(items)),
    },
    ...(planned.isMade ? [studyFile(planned.settings, "plan")] : []),
  ];
  return <ReportView {...useReport(planOperation, planned)} downloads={downloads} />;
}
