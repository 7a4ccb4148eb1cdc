import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Entries } from "../../forms/entries.js";
import { useForm } from "../../forms/form.js";
import { Tabs } from "../../results/tabs.js";
import { Empty, TaskView } from "../../results/task-view.js";
import { BankInUse, Layout, type PageProps, showResults, usePause } from "../../shell/page.js";
import { BUILT_IN_BATTERY } from "../../tasks/built-in.js";
import type { PlanOutput } from "../../tasks/plan.js";
import { type TaskResult, useTask } from "../../work/use-task.js";
import { CaseView, CohortView } from "./cohort-view.js";
import { CohortForm, PlanForm, planDefaults } from "./forms.js";
import { PlanView } from "./plan-view.js";

const VIEWS = { plan: "The plan", cohort: "The cohort", person: "One person" } as const;

export function VerifyPage({ bank }: PageProps): ReactNode {
  const defaults = useMemo(() => planDefaults(bank), [bank]);
  const planForm = useForm(defaults);
  const cohortForm = useForm();
  const planning = useTask("findPlan");
  const verifying = useTask("verifyCohort");
  const [view, setView] = useState<keyof typeof VIEWS>("plan");
  const [opened, setOpened] = useState<{ cohort: TaskResult<"verifyCohort">; person: string }>();

  const findPlan = (): void => {
    setView("plan");
    planning.run({ own: bank, entries: planForm.entries });
  };
  // On opening, and whenever a saved file comes or goes.
  const saved = planForm.entries.uploads;
  const onSavedFiles = useEffectEvent(({ plan, test }: Entries["uploads"]): void => {
    if (plan) findPlan();
    else if (bank || test) planning.clear();
    else planning.run({ own: bank, entries: planForm.entries, isStored: true });
  });
  useEffect(() => onSavedFiles(saved), [saved]);

  // The cohort follows the plan and its own form, so that no decision outlives the plan that made it.
  const planned = planning.status === "running" ? undefined : planning.result?.output;
  const entries = usePause(cohortForm.entries);
  const { run, clear } = verifying;
  useEffect(() => {
    clear();
    if (planned) run({ ...planned, entries });
  }, [planned, entries, run, clear]);
  const { responses } = cohortForm.entries.uploads;
  useEffect(() => {
    if (responses) setView("cohort");
  }, [responses]);

  const { input } = planning.result ?? {};
  const isStale =
    JSON.stringify(input?.isStored ? defaults : input?.entries.texts) !==
    JSON.stringify(planForm.entries.texts);
  const noPlan =
    planning.status === "running" ? (
      <Empty title="The plan is being made">The cohort is verified as soon as it is ready.</Empty>
    ) : (
      <Empty title={view === "plan" ? "No plan yet" : "The plan comes first"}>
        A plan is the shortest proctored test that meets your rates, with the bounds that decide. State the
        length of your initial test and choose “Make the plan”, or open one under “Saved files”.
      </Empty>
    );
  const settings = (
    <>
      <BankInUse bank={bank} builtIn={BUILT_IN_BATTERY.title} test={saved.test} />
      <PlanForm form={planForm} bank={bank} onRun={findPlan} />
      <CohortForm form={cohortForm} />
    </>
  );
  return (
    <Layout title="Verify" settings={settings}>
      <Tabs label="Steps of verification" tabs={VIEWS} current={view} onChange={setView} />
      <div hidden={view !== "plan"}>
        <TaskView task={planning} doing="Planning" isStale={isStale} empty={noPlan} onRun={findPlan}>
          {({ output }): ReactNode => <PlanView planned={output} />}
        </TaskView>
      </div>
      <div hidden={view === "plan"}>
        <TaskView
          task={verifying}
          doing="Verifying"
          empty={noPlan}
          onRun={(): void => run({ ...(planned as PlanOutput), entries })}
        >
          {(cohort): ReactNode => (
            <>
              <div hidden={view !== "cohort"}>
                <CohortView
                  cohort={cohort}
                  onOpen={(person): void => {
                    setOpened({ cohort, person });
                    setView("person");
                    showResults();
                  }}
                />
              </div>
              {view === "person" && (
                <CaseView
                  cohort={cohort}
                  person={opened?.cohort === cohort ? opened.person : cohort.output.firstPerson}
                />
              )}
            </>
          )}
        </TaskView>
      </div>
    </Layout>
  );
}
