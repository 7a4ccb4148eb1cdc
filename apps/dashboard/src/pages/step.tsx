import { mention } from "@thetakit/irt-core";
import { listed } from "@thetakit/report/internal";
import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { Form, formOf } from "../forms/form.js";
import { ItemsInUse } from "../forms/items-in-use.js";
import { labelOf } from "../forms/labels.js";
import { isHandedOn, type Sections, StepFields, sectionsOf } from "../forms/step-fields.js";
import { PageOfField, Problem } from "../results/faults.js";
import { type ResultProps, ResultView } from "../results/result-view.js";
import { Empty, TaskView } from "../results/task-view.js";
import { Layout, type PageProps, usePause } from "../shell/page.js";
import type { Step } from "../steps/step.js";
import { useOperation } from "../steps/use-operation.js";
import { dropRun, runs } from "../work/runs.js";
import { changesSince, inputsOf, isOfItems, resultOf } from "../workspace/inputs.js";
import { runStep } from "../workspace/run-step.js";
import { useStore } from "../workspace/store.js";
import { workspace } from "../workspace/workspace.js";

/** A page that is shown without a result runs its example, or with `opensRunning` the user's own data. */
export function useOpeningRun(step: Step, isShown: boolean): void {
  const state = useStore(workspace);
  const { isExample, lacking } = inputsOf(state, step);
  const isDue = isShown && !resultOf(state, step) && lacking.length === 0 && (isExample || step.opensRunning);
  useEffect(() => {
    const { status } = runs.state[step.name] ?? {};
    if (isDue && status !== "running" && status !== "cancelled") void runStep(step, { isUnasked: true });
  }, [isDue, step]);
}

/** A step without a button runs once its form has stopped changing. */
function useRunOnEdits(step: Step): void {
  const form = usePause(useStore(workspace).forms[step.name]);
  const onEdited = useEffectEvent(() => {
    const { state } = workspace;
    if (resultOf(state, step) && changesSince(state, step).length === 0) dropRun(step.name);
    else void runStep(step);
  });
  useEffect(() => {
    if (form && !step.action) onEdited();
  }, [form, step]);
}

export function pageOfField(step: Step, sections: Sections): (name: string) => string | undefined {
  const onPage = [...sections.flatMap(([, names]) => names), "encoding", "sheet"];
  return (name) => {
    if (step.name === "bank")
      return isOfItems(name) || ["population", "reserve", "blueprint"].includes(name) ? "bank" : undefined;
    if (onPage.includes(name)) return step.name;
    if (name === "plan" || name === "test") return name === "plan" ? "plan" : undefined;
    return isHandedOn(step, name) || name === "reserve" ? "bank" : undefined;
  };
}

function stalenessOf(changes: readonly string[], step: Step): string | undefined {
  const labels = changes.map((name) =>
    labelOf(isHandedOn(step, name) && name !== "population" && name !== "test" ? "bank" : name),
  );
  return changes.length > 0
    ? `Changed since this result was made: ${listed([...new Set(labels)])}.`
    : undefined;
}

interface Props extends PageProps {
  /** In place of the fields that the step describes. */
  readonly fields?: ReactNode;
  readonly faultNote?: string;
  readonly View?: ComponentType<ResultProps>;
}

/** The page of any step: its operation's settings beside its result. */
export function StepPage({ step, isShown, fields, faultNote, View = ResultView }: Props): ReactNode {
  const operation = useOperation(step.command);
  const state = useStore(workspace);
  const inputs = inputsOf(state, step);
  const result = resultOf(state, step);
  const sections = sectionsOf(step, operation.settings, inputs);
  useOpeningRun(step, isShown);
  useRunOnEdits(step);
  const run = (): void => void runStep(step);
  const action = step.command === "plan" && inputs.form.uploads.plan ? "Open the plan" : step.action;
  const settings = (
    <>
      {(step.items ?? step.needs?.includes("plan")) && (
        <ItemsInUse workspace={state} step={step} inputs={inputs} />
      )}
      <Form
        state={formOf(step.name, inputs.form)}
        title={step.title}
        purpose={step.purpose}
        action={action}
        onSubmit={run}
      >
        {fields ?? <StepFields step={step} settings={operation.settings} sections={sections} />}
      </Form>
    </>
  );
  const lacking = inputs.lacking.length > 0 ? `add ${listed(inputs.lacking.map(mention))}, and then ` : "";
  const empty = action && (
    <Empty title="No result yet">
      <p>{step.purpose}</p>
      <p>
        <Problem text={`${lacking}check the settings and choose “${action}”.`} />
      </p>
    </Empty>
  );
  return (
    <PageOfField value={pageOfField(step, sections)}>
      <Layout title={step.title} settings={settings} startsOpen={!action}>
        <TaskView
          name={step.name}
          staleness={action && stalenessOf(changesSince(state, step), step)}
          faultNote={faultNote}
          empty={empty}
          onRun={run}
        >
          {result && <View step={step} result={result} />}
        </TaskView>
      </Layout>
    </PageOfField>
  );
}
