import { bankFormats, writeBank } from "@thetakit/formats/internal";
import {
  allParameters,
  ItemBank,
  itemModels,
  type Parameter,
  parameterTitle,
  usesParameter,
} from "@thetakit/irt-core/internal";
import { bankOperation } from "@thetakit/operations";
import { capitalised, decimal } from "@thetakit/report/internal";
import { type ReactNode, useCallback, useEffect, useMemo } from "react";
import { NO_ENTRIES, type Upload } from "../forms/entries.js";
import { type Choice, Field, namesOf, Tick } from "../forms/fields.js";
import { ENCODINGS, FileField, hasSameNames } from "../forms/file-field.js";
import { Fold, Form, type FormState, useForm } from "../forms/form.js";
import { type Column, PagedTable } from "../results/paged-table.js";
import { ReportView, useReport } from "../results/report-view.js";
import { TaskView } from "../results/task-view.js";
import { Layout, type PageProps, usePause } from "../shell/page.js";
import type { ItemRow } from "../tasks/bank.js";
import { BUILT_IN_BANK } from "../tasks/built-in.js";
import type { RowQuery } from "../tasks/row-page.js";
import { type TaskResult, useTask } from "../work/use-task.js";
import { parameterText } from "./try-it/item-card.js";

const SCALES: readonly Choice[] = [
  ["", "As the file states"],
  ["1", "1 (logistic metric)"],
  ["1.7", "1.7 (normal metric)"],
  ["1.702", "1.702 (normal metric)"],
];

const STEPS: readonly Choice[] = [
  ["", "As the headings tell"],
  ["added", "Added to it (TAM, ConQuest)"],
  ["subtracted", "Subtracted from it (NAEP, TIMSS)"],
  ["locations", "Locations by themselves"],
];

/** What each file of a battery can have for itself. */
const OF_EACH_FILE: readonly [name: string, label: string, choices: readonly Choice[]][] = [
  ["scale", "D", SCALES],
  ["format", "Format", namesOf(bankFormats, "")],
  ["encoding", "Encoding", [["", ""], ["utf-8", "UTF-8"], ...ENCODINGS.slice(1)]],
];

const figure = (parameter: Parameter): Column<ItemRow> => ({
  heading: capitalised(parameterTitle(parameter)),
  field: parameter.name as keyof ItemRow,
  isNumber: true,
  cell: (item) => parameterText(item, parameter) || decimal(null, 2),
});
const words = (
  heading: string,
  field: "id" | "model" | "dimension" | "pool" | "content",
): Column<ItemRow> => ({
  heading,
  field,
  cell: (item) => item[field],
});

/** Those that some item has a use for. */
function itemColumns(items: readonly ItemRow[]): Column<ItemRow>[] {
  const used = (isUsed: (item: ItemRow) => unknown, column: Column<ItemRow>): Column<ItemRow>[] =>
    items.some(isUsed) ? [column] : [];
  return [
    words("Item", "id"),
    words("Model", "model"),
    ...allParameters.flatMap((parameter) =>
      used((item) => usesParameter(item, parameter), figure(parameter)),
    ),
    ...used(({ dimension }) => dimension, words("Dimension", "dimension")),
    ...used(({ pool }) => pool, words("Pool", "pool")),
    ...used(({ attributes }) => attributes.content, words("Content", "content")),
  ];
}

function BankResult({ output, worker, serial }: TaskResult<"openBank">): ReactNode {
  const { own } = output;
  const { items, readAs, population } = output.output;
  const reported = useReport(bankOperation, output);
  const title = `Item bank: ${own?.name ?? "built-in synthetic reading items"}`;
  const columns = useMemo(() => itemColumns(items), [items]);
  const load = useCallback((query: RowQuery) => worker.perform("itemPage", query), [worker]);
  const file = own ? "plain-bank.csv" : BUILT_IN_BANK.file;
  return (
    <>
      <ReportView
        {...reported}
        report={{ ...reported.report, title }}
        downloads={[
          {
            label: "Items in the plain layout",
            file,
            make: (): string => writeBank(ItemBank.of(items), population),
          },
        ]}
      />
      <PagedTable
        key={serial}
        title="Every item"
        searchLabel="Find an item"
        columns={columns}
        note={own && `Read in the ${readAs} format.`}
        load={load}
      />
    </>
  );
}

function BankForm({ form }: { form: FormState }): ReactNode {
  const { uploads } = form.entries;
  const files = uploads.bank?.files ?? [];
  // Another bank gets none of this one's options: a D that carried over would be wrong without a symptom.
  const onFiles = (bank: Upload | undefined): void => {
    if (!bank) form.replace(NO_ENTRIES);
    else if (hasSameNames(bank, uploads.bank)) form.setUpload("bank", bank);
    else {
      const stems = bank.files.map(({ name }, k) => [`dimension${k}`, name.replace(/\.[^.]*$/, "")]);
      form.replace({ texts: Object.fromEntries(stems), uploads: { bank } });
    }
  };
  return (
    <Form state={form} title="Your bank">
      <FileField
        name="bank"
        isMultiple
        invitation="Drop or choose a bank"
        hint="CSV, Excel or JSON, or a file from BILOG-MG, PARSCALE, flexMIRT, Winsteps, mirt, TAM, irtQ, catR, TestDesign or jsCAT. For a battery, drop one file for each subtest."
        onFiles={onFiles}
      />
      {files.length > 1 && (
        <>
          {files.map(({ name }, k) => (
            <Field key={name} name={`dimension${k}`} label={`Dimension of ${name}`} />
          ))}
          <Tick name="prefixIds" />
          <Fold
            title="Settings for each file"
            holds={files.flatMap((_, k) => OF_EACH_FILE.map(([name]) => name + k))}
          >
            {files.flatMap((file, k) =>
              OF_EACH_FILE.map(([name, label, choices]) => (
                <Field
                  key={name + file.name}
                  name={name + k}
                  label={`${label} of ${file.name}`}
                  choices={[["", "As for all files"], ...choices.slice(1)]}
                />
              )),
            )}
          </Fold>
        </>
      )}
      {files.length > 0 ? (
        <>
          <Field name="scale" choices={SCALES} hint="Never guessed: a wrong D changes every score" />
          <Fold title="Format and model" holds={["format", "model", "steps"]}>
            <Field name="format" choices={namesOf(bankFormats, "Recognise by content")} />
            <Field
              name="model"
              choices={namesOf(itemModels, "As the file states")}
              hint="For items whose file names none"
            />
            <Field name="steps" choices={STEPS} />
          </Fold>
          <Fold title="Columns and items" holds={["columns", "drop"]}>
            <Field name="columns" hint="Which heading holds which field: id=label, a=Slope, ignore=Notes" />
            <Field name="drop" hint="Their ids, with commas between" />
          </Fold>
          <Fold title="Attributes and population" holds={["attributes", "population"]}>
            <FileField name="attributes" hint="Content, pool and other columns, joined by id" />
            <FileField
              name="population"
              isDocument
              hint="Means and covariance in JSON or YAML. Needed with several dimensions"
            />
          </Fold>
        </>
      ) : (
        <p className="aside">
          Until you bring a bank, every page works on built-in synthetic data. Yours is read in this browser
          and is sent nowhere.
        </p>
      )}
    </Form>
  );
}

export function BankPage({ bank, onBank }: PageProps): ReactNode {
  const form = useForm();
  const task = useTask("openBank");
  const entries = usePause(form.entries);
  const { run, result } = task;
  useEffect(() => run(entries), [run, entries]);
  useEffect(() => {
    if (result) onBank(result.output.own);
  }, [result, onBank]);
  return (
    <Layout title="Bank" startsOpen settings={<BankForm form={form} />}>
      <TaskView
        task={task}
        doing="Reading the bank"
        faultNote={`Until this is put right, the other pages use ${bank ? `${bank.name} as it was last read` : "the built-in data"}.`}
        onRun={(): void => run(entries)}
      >
        {(found): ReactNode => <BankResult {...found} />}
      </TaskView>
    </Layout>
  );
}
