import type { Screening } from "@thetakit/forensics/internal";
import type { Result, Settings } from "@thetakit/operations";
import { type ReactNode, useMemo } from "react";
import type { TableLayout } from "../results/paged-table.js";
import { type CaseProps, PeopleView, personColumn } from "../results/people-view.js";
import { ReportView } from "../results/report-view.js";
import { useReported } from "../results/reported.js";
import type { ResultProps } from "../results/result-view.js";
import type { PageProps } from "../shell/page.js";
import { StepPage } from "./step.js";

type Screened = Result<Settings, Screening>;

const PEOPLE: TableLayout = {
  columns: {
    person: personColumn("screen"),
    group: {},
    items: { title: "Answers" },
    flagged: { title: "Needs a look" },
    reasons: {},
  },
  filter: {
    heading: "flagged",
    choices: [
      ["", "Everyone"],
      ["true", "Those who need a look"],
    ],
  },
  note: "Choose a person to open one page on all that was examined in their sitting.",
};

function SittingReport({ step, result, person }: CaseProps): ReactNode {
  const cohort = result.figures as Screened;
  const figures = useMemo(
    () => ({ ...cohort, output: { ...cohort.output, person, pair: undefined } }),
    [cohort, person],
  );
  const reported = useReported(step, figures, result.example !== undefined);
  const isHere = cohort.output.people.some((one) => one.person === person);
  return isHere ? <ReportView {...reported} /> : <p>Nobody in this cohort has the id “{person}”.</p>;
}

function Cohort(props: ResultProps): ReactNode {
  const first = (props.result.figures as Screened | undefined)?.output.people.find(
    ({ flagged }) => flagged,
  )?.person;
  return <PeopleView {...props} table={PEOPLE} first={first} Case={SittingReport} />;
}

export function ScreenPage(props: PageProps): ReactNode {
  return <StepPage {...props} View={Cohort} />;
}
