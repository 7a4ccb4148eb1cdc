import type { CaseFile } from "@thetakit/engine";
import type { ResultOf, verifyOperation } from "@thetakit/operations/internal";
import { capitalised, decimal, percent } from "@thetakit/report/internal";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Choice } from "../forms/fields.js";
import { Faults } from "../results/faults.js";
import type { TableLayout } from "../results/paged-table.js";
import { type CaseProps, PeopleView, personColumn } from "../results/people-view.js";
import { ReportView } from "../results/report-view.js";
import { useReported } from "../results/reported.js";
import type { ResultProps } from "../results/result-view.js";
import type { PageProps } from "../shell/page.js";
import type { Outcome } from "../work/protocol.js";
import { holderOf, inputsIn } from "../workspace/run-step.js";
import type { StepResult } from "../workspace/workspace.js";
import { StepPage } from "./step.js";

type Verified = ResultOf<typeof verifyOperation>;

const DECISIONS = ["confirmed", "retest", "continue", "incomplete"];

const PEOPLE: TableLayout = {
  columns: {
    person: personColumn("verify"),
    decision: {
      cell: (decision) => (
        <span className="decision" data-decision={decision}>
          {capitalised(`${decision ?? "not verified"}`)}
        </span>
      ),
    },
    initialScore: {},
    verificationItems: { title: "Proctored answers" },
    decidedAfter: {},
    logBayesFactor: { title: "Evidence", cell: (evidence) => decimal(evidence as number, 1) },
    probability: {
      title: "Probability of a change",
      cell: (share) => (share === null ? "–" : percent(share as number, 1)),
    },
  },
  filter: {
    heading: "decision",
    choices: [["", "Every decision"], ...DECISIONS.map((name): Choice => [name, capitalised(name)])],
  },
  note: "Choose a person to open their case report. The evidence is the log Bayes factor of all their answers: above 0, it leans toward a change.",
};

function CaseReport({ step, result, caseFile }: ResultProps & { caseFile: CaseFile }): ReactNode {
  const cohort = result.figures as Verified;
  const figures = useMemo(() => ({ ...cohort, output: { ...cohort.output, caseFile } }), [cohort, caseFile]);
  return <ReportView {...useReported(step, figures, result.example !== undefined)} />;
}

function CaseView({ step, result, person }: CaseProps): ReactNode {
  const [found, setFound] = useState<{ result: StepResult; person: string; outcome: Outcome<CaseFile> }>();
  useEffect(() => {
    void inputsIn(result)
      .then((entries) => holderOf(result).perform("cohortCase", { entries, person }))
      .then((outcome) => setFound({ result, person, outcome }));
  }, [result, person]);
  if (found?.result !== result || found.person !== person)
    return <p role="status">Reading this person's answers…</p>;
  const { value, failure } = found.outcome;
  return failure ? <Faults failure={failure} /> : <CaseReport step={step} result={result} caseFile={value} />;
}

function Cohort(props: ResultProps): ReactNode {
  const first = (props.result.figures as Verified | undefined)?.output.tally.retests[0]?.person;
  return <PeopleView {...props} table={PEOPLE} omit="Retests" first={first} Case={CaseView} />;
}

export function VerifyPage(props: PageProps): ReactNode {
  return <StepPage {...props} View={Cohort} />;
}
