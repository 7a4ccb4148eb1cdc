import type { ComponentType, ReactNode } from "react";
import { joined } from "../forms/entries.js";
import { useAddress } from "../shell/address.js";
import { showResults } from "../shell/page.js";
import { useStore } from "../workspace/store.js";
import { editForm, workspace } from "../workspace/workspace.js";
import type { Column, TableLayout } from "./paged-table.js";
import { type ResultProps, ResultView } from "./result-view.js";
import { Tabs } from "./tabs.js";

const VIEWS = { cohort: "The cohort", case: "One person" } as const;
/** The form that remembers whose case is open, under the name of each step. */
const CASES = "cases";

function show(step: string, view: keyof typeof VIEWS): void {
  location.hash = view === "case" ? `${step}/case` : step;
}

/** Each id opens that person's case. */
export function personColumn(step: string): Column {
  const open = (person: string): void => {
    editForm(CASES, (cases) => joined(cases, { texts: { [step]: person } }));
    show(step, "case");
    showResults();
  };
  return {
    cell: (person) => (
      <button type="button" className="link" onClick={(): void => open(`${person}`)}>
        {person}
      </button>
    ),
  };
}

export interface CaseProps extends ResultProps {
  readonly person: string;
}

interface Props extends ResultProps {
  readonly table: TableLayout;
  readonly omit?: string;
  /** Whose case is shown until the user chooses. */
  readonly first?: string;
  readonly Case: ComponentType<CaseProps>;
}

/** A cohort's result, and the case of one person, who stays the same when the result is replaced. */
export function PeopleView({ first, Case, ...props }: Props): ReactNode {
  const { step, result } = props;
  const address = useAddress();
  const view = address.page === step.name && address.view === "case" && result.figures ? "case" : "cohort";
  const person = useStore(workspace).forms[CASES]?.texts[step.name] ?? first;
  return (
    <>
      {result.figures && (
        <Tabs
          label="Views of the cohort"
          tabs={VIEWS}
          current={view}
          onChange={(next): void => show(step.name, next)}
        />
      )}
      <div hidden={view !== "cohort"}>
        <ResultView {...props} />
      </div>
      {view === "case" &&
        (person === undefined ? (
          <p>Choose a person in the cohort's table.</p>
        ) : (
          <Case step={step} result={result} person={person} />
        ))}
    </>
  );
}
