import { reproduceOperation } from "@thetakit/operations/internal";
import { type ReactNode, useState } from "react";
import { type Choice, Field } from "../forms/fields.js";
import { Form, type FormState, useForm } from "../forms/form.js";
import { ReportView, useReport } from "../results/report-view.js";
import { Tabs } from "../results/tabs.js";
import { TaskView } from "../results/task-view.js";
import { Layout, type PageProps, useOpening } from "../shell/page.js";
import type { Paper } from "../tasks/papers.js";
import { type TaskResult, useTask } from "../work/use-task.js";

const TITLES: Readonly<Record<Paper, string>> = { segall: "Segall (2001)", "cheng-liou": "Cheng and Liou" };

const ABOUT: Readonly<Record<Paper, string>> = {
  segall:
    "Can a short proctored test find the people who had help on a battery taken at home? It runs on a synthetic stand-in for the paper's battery.",
  "cheng-liou":
    "How do six rules for picking items trade precision against even use of the bank? It runs on synthetic banks with the sizes, ranges and means of the paper's.",
};

const ROLES: readonly Choice[] = [
  ["", "Neither"],
  ["smallBank", "The small bank (tests of 20)"],
  ["largeBank", "The large bank (tests of 30)"],
];

const DEFAULTS = { examinees: "2000", seed: "1" };

function Reproduction({ output: result }: TaskResult<"reproduce">): ReactNode {
  const { output } = result;
  const make = (): string => reproduceOperation.csv?.(output) ?? "";
  const downloads = [{ label: "Our figures beside the paper's", file: `${output.paper}.csv`, make }];
  return <ReportView {...useReport(reproduceOperation, result)} downloads={downloads} />;
}

function PaperForm({
  paper,
  bank,
  form,
  onRun,
}: Pick<PageProps, "bank"> & { paper: Paper; form: FormState; onRun(): void }): ReactNode {
  return (
    <Form state={form} title={TITLES[paper]} action="Run" onSubmit={onRun}>
      <p className="aside">{ABOUT[paper]}</p>
      <Field name="examinees" isShort />
      <Field name="seed" isShort />
      <p className="aside">
        People are counted in each group or condition. A run of 2,000 is a quick look; use 10,000 to judge the
        paper.
      </p>
      {paper === "cheng-liou" && bank && (
        <Field name="replaces" label={`${bank.name} takes the place of`} choices={ROLES} />
      )}
      {form.entries.texts.replaces && (
        <Field name="firstItem" label="Opening item" hint="The id of the item that opens every test" />
      )}
      {paper === "cheng-liou" && !bank && (
        <p className="aside">
          To repeat it on your items, <a href="#bank">bring a bank</a>.
        </p>
      )}
    </Form>
  );
}

export function PapersPage({ bank }: PageProps): ReactNode {
  const [current, setCurrent] = useState<Paper>("segall");
  const forms = { segall: useForm(DEFAULTS), "cheng-liou": useForm(DEFAULTS) };
  const tasks = { segall: useTask("reproduce"), "cheng-liou": useTask("reproduce") };
  const start = (paper: Paper): void => tasks[paper].run({ paper, own: bank, entries: forms[paper].entries });
  const show = (paper: Paper): void => {
    setCurrent(paper);
    if (tasks[paper].status === "idle") start(paper);
  };
  useOpening(() => show(current));
  const [form, task] = [forms[current], tasks[current]];
  const run = (): void => start(current);
  return (
    <Layout title="Papers" settings={<PaperForm paper={current} bank={bank} form={form} onRun={run} />}>
      <Tabs label="Papers" tabs={TITLES} current={current} onChange={show} />
      <TaskView
        key={current}
        task={task}
        doing="Running the study"
        isStale={task.result?.input.entries !== form.entries}
        onRun={run}
      >
        {(result): ReactNode => <Reproduction {...result} />}
      </TaskView>
    </Layout>
  );
}
