import { type CaseFile, planHash } from "@thetakit/engine";
import {
  capitalised,
  caseReport,
  cohortReport,
  count,
  decimal,
  percent,
  planSettings,
} from "@thetakit/report";
import type { VerifiedPerson } from "@thetakit/sim";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import type { Choice } from "../../forms/fields.js";
import type { Download } from "../../results/downloads.js";
import { Faults } from "../../results/faults.js";
import { type Column, PagedTable } from "../../results/paged-table.js";
import { ReportView } from "../../results/report-view.js";
import { SYNTHETIC_COHORT } from "../../tasks/built-in.js";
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

function sourceOf({ input }: Cohort): string | undefined {
  return input.entries.uploads.responses?.files[0].name;
}

export function CohortView({ cohort, onOpen }: { cohort: Cohort; onOpen(person: string): void }): ReactNode {
  const { input, output, worker } = cohort;
  const { plan } = input;
  const file = sourceOf(cohort);
  const report = useMemo(() => {
    const made = cohortReport(output.tally);
    const synthetic = `A synthetic cohort, in which about ${percent(SYNTHETIC_COHORT.baseRate)} had help`;
    return { ...made, title: file ? `${made.title}: ${file}` : synthetic, warnings: output.warnings };
  }, [output, file]);
  const load = useCallback((query: RowQuery) => worker.perform("cohortPage", query), [worker]);
  const downloads: Download[] = [
    {
      label: "Every person's decision",
      file: "decisions.csv",
      make: (): Promise<Outcome<Blob>> => worker.perform("decisionsCsv", undefined),
    },
  ];
  if (!file)
    downloads.push({
      label: "These synthetic responses",
      file: "synthetic-responses.csv",
      make: (): Promise<Outcome<Blob>> => worker.perform("answersCsv", undefined),
    });
  return (
    <ReportView
      report={report}
      seed={plan.seed}
      settings={{ ...output.settings, ...planSettings(plan, planHash(plan)) }}
      downloads={downloads}
      omit="Retests"
    >
      <PagedTable
        title="Every person"
        searchLabel="Find a person"
        columns={personColumns(Boolean(input.entries.texts.baseRate?.trim()), onOpen)}
        filter={{ label: "Decision", choices: DECISIONS }}
        note="Choose a person to open their case report. The evidence is the log Bayes factor of all their answers: above 0, it leans toward a change."
        load={load}
      />
    </ReportView>
  );
}

export function CaseView({ cohort, person }: { cohort: Cohort; person: string }): ReactNode {
  const { input, output, worker } = cohort;
  const { plan } = input;
  const [found, setFound] = useState<Outcome<CaseFile>>();
  useEffect(() => void worker.perform("cohortCase", person).then(setFound), [worker, person]);
  const isSynthetic = sourceOf(cohort) === undefined;
  const report = useMemo(() => {
    const made = found?.value && caseReport(found.value, plan, output.trustsPlan ? output.tally : undefined);
    return made && isSynthetic ? { ...made, title: `${made.title} (a synthetic person)` } : made;
  }, [found, plan, output, isSynthetic]);
  if (found?.failure) return <Faults failure={found.failure} />;
  return (
    found &&
    report && (
      <ReportView report={report} seed={plan.seed} settings={planSettings(plan, found.value.planHash)} />
    )
  );
}
