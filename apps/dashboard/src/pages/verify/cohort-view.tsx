import type { CaseFile } from "@thetakit/engine";
import { verifyOperation } from "@thetakit/operations/internal";
import { capitalised, count, decimal, percent } from "@thetakit/report/internal";
import type { VerifiedPerson } from "@thetakit/sim";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import type { Choice } from "../../forms/fields.js";
import type { Download } from "../../results/downloads.js";
import { Faults } from "../../results/faults.js";
import { type Column, PagedTable } from "../../results/paged-table.js";
import { ReportView, useReport } from "../../results/report-view.js";
import { SYNTHETIC_COHORT, SYNTHETIC_RESPONSES } from "../../tasks/built-in.js";
import type { RowQuery } from "../../tasks/row-page.js";
import type { Outcome } from "../../work/protocol.js";
import type { TaskResult } from "../../work/use-task.js";

type Cohort = TaskResult<"verifyCohort">;

const DECISIONS: readonly Choice[] = [
  ["", "Every decision"],
  ...["confirmed", "retest", "continue", "incomplete"].map((name): Choice => [name, capitalised(name)]),
];

function personColumns(hasProbability: boolean, onOpen: (person: string) => void): Column<VerifiedPerson>[] {
  const figure = (
    heading: string,
    field: keyof VerifiedPerson,
    text: (value: number) => string,
  ): Column<VerifiedPerson> => ({
    heading,
    field,
    isNumber: true,
    cell: (row) => (row[field] === null ? "–" : text(row[field] as number)),
  });
  return [
    {
      heading: "Person",
      field: "person",
      cell: ({ person }): ReactNode => (
        <button type="button" className="link" onClick={(): void => onOpen(person)}>
          {person}
        </button>
      ),
    },
    {
      heading: "Decision",
      field: "decision",
      cell: ({ decision }): ReactNode => (
        <span className="decision" data-decision={decision}>
          {capitalised(decision ?? "not verified")}
        </span>
      ),
    },
    figure("Initial score", "initialScore", (score) => decimal(score, 2)),
    figure("Proctored answers", "verificationItems", count),
    figure("Decided after", "decidedAfter", count),
    figure("Evidence", "logBayesFactor", (evidence) => decimal(evidence, 1)),
    ...(hasProbability
      ? [figure("Probability of a change", "probability", (share) => percent(share, 1))]
      : []),
  ];
}

export function CohortView({ cohort, onOpen }: { cohort: Cohort; onOpen(person: string): void }): ReactNode {
  const { output, worker } = cohort;
  const { settings, synthetic } = output;
  const { report, ...provenance } = useReport(verifyOperation, output);
  const title = synthetic
    ? `A synthetic cohort, in which about ${percent(SYNTHETIC_COHORT.baseRate)} had help`
    : `${report.title}: ${settings.responses}`;
  const load = useCallback((query: RowQuery) => worker.perform("cohortPage", query), [worker]);
  const downloads: Download[] = [
    {
      label: "Every person's decision",
      file: "decisions.csv",
      make: (): Promise<Outcome<Blob>> => worker.perform("decisionsCsv", undefined),
    },
  ];
  if (synthetic)
    downloads.push({
      label: "These synthetic responses",
      file: SYNTHETIC_RESPONSES,
      make: async (): Promise<Outcome<Blob>> => ({ value: synthetic }),
    });
  return (
    <ReportView {...provenance} report={{ ...report, title }} downloads={downloads} omit="Retests">
      <PagedTable
        title="Every person"
        searchLabel="Find a person"
        columns={personColumns(settings.baseRate !== undefined, onOpen)}
        filter={{ label: "Decision", choices: DECISIONS }}
        note="Choose a person to open their case report. The evidence is the log Bayes factor of all their answers: above 0, it leans toward a change."
        load={load}
      />
    </ReportView>
  );
}

function CaseReport({ cohort, caseFile }: { cohort: Cohort["output"]; caseFile: CaseFile }): ReactNode {
  const result = useMemo(() => ({ ...cohort, output: { ...cohort.output, caseFile } }), [cohort, caseFile]);
  const { report, ...provenance } = useReport(verifyOperation, result);
  const title = cohort.synthetic ? `${report.title} (a synthetic person)` : report.title;
  return <ReportView {...provenance} report={{ ...report, title }} />;
}

export function CaseView({ cohort, person }: { cohort: Cohort; person: string }): ReactNode {
  const { output, worker } = cohort;
  const [found, setFound] = useState<Outcome<CaseFile>>();
  useEffect(() => void worker.perform("cohortCase", person).then(setFound), [worker, person]);
  if (found?.failure) return <Faults failure={found.failure} />;
  return found && <CaseReport cohort={output} caseFile={found.value} />;
}
