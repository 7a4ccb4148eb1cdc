import { exposureCsv, studyCsv } from "@thetakit/formats/internal";
import { designSettings, simulateOperation } from "@thetakit/operations/internal";
import { type ReactNode, useMemo } from "react";
import type { Entries } from "../forms/entries.js";
import { type Choice, Field, Tick } from "../forms/fields.js";
import { FileField } from "../forms/file-field.js";
import { Fold, Form, useForm } from "../forms/form.js";
import { RESPONSE_OPTIONS, ResponseFields } from "../forms/response-fields.js";
import { RulePicker } from "../forms/rule-picker.js";
import { CHOICES, MoreSettings } from "../forms/schema-fields.js";
import { usualLength } from "../forms/usual-length.js";
import type { Download } from "../results/downloads.js";
import { ReportView, useReport } from "../results/report-view.js";
import { studyFile } from "../results/study-file.js";
import { TaskView } from "../results/task-view.js";
import { BankInUse, Layout, type PageProps, useOpening } from "../shell/page.js";
import { builtInBankCsv, type OwnBank } from "../tasks/bank.js";
import { BUILT_IN_BANK } from "../tasks/built-in.js";
import { type TaskResult, useTask } from "../work/use-task.js";

const PHASES: readonly Choice[] = [
  ["", "The file has one"],
  ["initial", "Initial test"],
  ["verification", "Proctored test"],
  ["both", "Both"],
];
const CONTENT = ["shares", "shareBy", "blueprint", "passageAttributes"];
const OFFERED = ["rule", "length", "estimator", ...CONTENT];
const { mean, sd, abilityGrid } = simulateOperation.settings;

function defaultsFor(bank: OwnBank | undefined): Entries["texts"] {
  return {
    rule: bank?.items.some(({ slopes }) => slopes) ? "d-optimal,random" : "mfi,nn,priced",
    length: bank ? usualLength(bank) : "20",
    examinees: "5000",
    estimator: "wle",
    seed: "1",
  };
}

function Comparison({ input, output }: TaskResult<"compare">): ReactNode {
  const {
    settings,
    output: [{ results }],
  } = output;
  const reported = useReport(simulateOperation, output);
  const downloads: Download[] = [
    { label: "Figures for each rule", file: "rules.csv", make: (): string => studyCsv(results) },
    { label: "Exposure of each item", file: "exposure.csv", make: (): string => exposureCsv(results) },
    studyFile(settings, "simulate"),
  ];
  if (!input.own)
    downloads.push({
      label: "The bank that it names",
      file: BUILT_IN_BANK.file,
      make: builtInBankCsv,
    });
  return <ReportView {...reported} downloads={downloads} />;
}

export function ComparePage({ bank }: PageProps): ReactNode {
  const defaults = useMemo(() => defaultsFor(bank), [bank]);
  const form = useForm(defaults, "compare");
  const { entries } = form;
  const { responses, abilities, blueprint } = entries.uploads;
  const task = useTask("compare");
  const run = (): void => task.run({ own: bank, entries });
  useOpening(run);
  const settings = (
    <>
      <BankInUse bank={bank} builtIn={BUILT_IN_BANK.title} />
      <Form state={form} title="Compare rules" action="Run" onSubmit={run}>
        <RulePicker />
        <Field name="length" isShort={(bank?.dimensions.length ?? 1) === 1} />
        {!responses && !abilities && <Field name="examinees" isShort />}
        <Field name="estimator" choices={CHOICES.estimator} isShort />
        <Field name="seed" isShort />
        <Tick name="sweep" hint="Tightens each rule's limit step by step. Takes longer" />
        <Fold title="Content" holds={CONTENT}>
          <Field
            name="shares"
            placeholder="algebra=0.6,geometry=0.4"
            hint="Target share of each content area"
          />
          <Field name="shareBy" placeholder="content" />
          <FileField
            name="blueprint"
            hint="Constraints that every test must meet, in YAML or as TestDesign's table"
          />
          {(blueprint ?? entries.uploads.passageAttributes) && <FileField name="passageAttributes" />}
        </Fold>
        <Fold title="Real people" holds={["responses", "abilities", ...RESPONSE_OPTIONS, "phase"]}>
          <FileField name="responses" hint="Replays real answers in place of simulated ones" />
          {responses && <ResponseFields />}
          {responses && <Field name="phase" choices={PHASES} />}
          <FileField name="abilities" hint="Simulates people who have these abilities" />
        </Fold>
        <MoreSettings settings={{ ...designSettings, mean, sd, abilityGrid }} except={OFFERED} />
      </Form>
    </>
  );
  return (
    <Layout title="Compare" settings={settings}>
      <TaskView task={task} doing="Simulating" isStale={task.result?.input.entries !== entries} onRun={run}>
        {(result): ReactNode => <Comparison {...result} />}
      </TaskView>
    </Layout>
  );
}
