import { buildOperation, designSettings } from "@thetakit/operations/internal";
import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import type { Entries } from "../../forms/entries.js";
import { Field } from "../../forms/fields.js";
import { FileField } from "../../forms/file-field.js";
import { Form, useForm } from "../../forms/form.js";
import { RuleEditor } from "../../forms/rule-picker.js";
import { CHOICES, MoreSettings } from "../../forms/schema-fields.js";
import { usualLength } from "../../forms/usual-length.js";
import { TaskView } from "../../results/task-view.js";
import { BankInUse, Layout, type PageProps } from "../../shell/page.js";
import type { OwnBank } from "../../tasks/bank.js";
import { BUILT_IN_BATTERY } from "../../tasks/built-in.js";
import { useTask } from "../../work/use-task.js";
import { TrialView } from "./trial-view.js";

/** Those on the form itself. */
const NOT_FOLDED = ["rule", "length", "estimator"];
const MOST_SET_ASIDE = 100;

function lacksPools(bank: OwnBank): boolean {
  return bank.items.some(({ pool }) => pool === undefined);
}

function defaultsFor(bank: OwnBank | undefined): Entries["texts"] {
  if (!bank) return {};
  const reserve = lacksPools(bank) ? Math.min(Math.floor(bank.items.length / 3), MOST_SET_ASIDE) : 0;
  return {
    rule: bank.items.some(({ slopes }) => slopes) ? "d-optimal" : "mfi",
    length: usualLength(bank),
    estimator: "wle",
    reserve: reserve > 0 ? String(reserve) : "",
  };
}

export function TryItPage({ bank }: PageProps): ReactNode {
  const form = useForm(useMemo(() => defaultsFor(bank), [bank]));
  const { entries } = form;
  const { uploads } = entries;
  const task = useTask("openTrial");
  const run = (): void => task.run({ own: bank, entries });
  const onFiles = useEffectEvent((_: Entries["uploads"]) => run());
  useEffect(() => onFiles(uploads), [uploads]);
  const settings = (
    <>
      <BankInUse bank={bank} builtIn={BUILT_IN_BATTERY.title} test={uploads.test} />
      {bank && !uploads.test && (
        <Form state={form} title="The test" action="Start this test" onSubmit={run}>
          <div className="field">
            <span className="label">Rule</span>
            <div className="rules">
              <RuleEditor
                spec={entries.texts.rule ?? ""}
                onChange={(spec): void => form.setText("rule", spec)}
              />
            </div>
          </div>
          <Field name="length" isShort={bank.dimensions.length === 1} />
          <Field name="estimator" choices={CHOICES.estimator} isShort />
          {lacksPools(bank) && <Field name="reserve" hint="Kept out of this test, for the proctored one" />}
          <MoreSettings
            settings={{ ...designSettings, seed: buildOperation.settings.seed }}
            except={NOT_FOLDED}
          />
        </Form>
      )}
      {!bank && !uploads.test && (
        <Form state={form} title="Take the test">
          <ol className="aside steps">
            <li>
              Answer the initial test, as if at home. Each answer moves the estimate, and so the next item.
            </li>
            <li>Take the short proctored test. Each answer moves the evidence, until it reaches a bound.</li>
            <li>To see a retest, simulate the first at a high ability and the second at a low one.</li>
          </ol>
        </Form>
      )}
      <Form state={form} title="A frozen test">
        <FileField
          name="test"
          isDocument
          hint="Try exactly what will go live, from the file that thetakit build writes"
        />
        {uploads.test && <FileField name="plan" isDocument hint="From thetakit plan, for that test" />}
      </Form>
    </>
  );
  return (
    <Layout title="Try it" settings={settings}>
      <TaskView
        task={task}
        doing="Preparing the test"
        isStale={task.result?.input.entries !== entries}
        onRun={run}
      >
        {(result): ReactNode => <TrialView key={result.serial} {...result} />}
      </TaskView>
    </Layout>
  );
}
