import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { differences, type Entries, joined } from "../../forms/entries.js";
import { FileField } from "../../forms/file-field.js";
import { Form, formOf } from "../../forms/form.js";
import { ItemsInUse } from "../../forms/items-in-use.js";
import { PageOfField } from "../../results/faults.js";
import { TaskView } from "../../results/task-view.js";
import { Layout, type PageProps } from "../../shell/page.js";
import { startRun } from "../../work/runs.js";
import { withCopies } from "../../workspace/copies.js";
import { inputsOf } from "../../workspace/inputs.js";
import { useStore } from "../../workspace/store.js";
import { editForm, workspace } from "../../workspace/workspace.js";
import { pageOfField } from "../step.js";
import { type OpenedTrial, TrialView } from "./trial-view.js";

export function TryItPage({ step, isShown }: PageProps): ReactNode {
  const state = useStore(workspace);
  const inputs = inputsOf(state, step);
  const { form, asked } = inputs;
  const [trial, setTrial] = useState<OpenedTrial & { serial: number }>();
  useEffect(() => (): void => trial?.worker.end(), [trial]);
  const tried = useRef<Entries>(undefined);
  const open = async (): Promise<void> => {
    tried.current = asked;
    const opened = await startRun(step.name, "openTrial", withCopies(asked));
    if (opened) setTrial((before) => ({ ...opened, serial: (before?.serial ?? 0) + 1 }));
  };
  const onOtherTest = useEffectEvent(open);
  useEffect(() => {
    if (isShown && (!tried.current || differences(tried.current, asked).length > 0)) void onOtherTest();
  }, [isShown, asked]);
  const settings = (
    <>
      <ItemsInUse workspace={state} step={step} inputs={inputs} />
      <Form state={formOf(step.name, form)} title={step.title} purpose={step.purpose}>
        <ol className="aside steps">
          <li>
            Answer the initial test, as if at home. Each answer moves the estimate, and so the next item.
          </li>
          <li>Take the short proctored test. Each answer moves the evidence, until it reaches a bound.</li>
          <li>To see a retest, simulate the first at a high ability and the second at a low one.</li>
        </ol>
        {asked.uploads.bank && (
          <p className="aside">
            This is the design on <a href="#freeze">Freeze</a>.
          </p>
        )}
        <FileField
          name="test"
          isDocument
          hint="A test that was frozen elsewhere"
          // A plan belongs to one test.
          onFiles={(test): void =>
            editForm(step.name, (old) => joined(old, { uploads: { test, plan: undefined } }))
          }
        />
        {form.uploads.test && <FileField name="plan" isDocument hint="The plan for that test" />}
      </Form>
    </>
  );
  return (
    <PageOfField value={pageOfField(step, [["", ["test"]]])}>
      <Layout title={step.title} settings={settings}>
        <TaskView name={step.name} onRun={open}>
          {trial && <TrialView key={trial.serial} output={trial.output} worker={trial.worker} />}
        </TaskView>
      </Layout>
    </PageOfField>
  );
}
