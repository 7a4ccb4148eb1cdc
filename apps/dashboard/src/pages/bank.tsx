import { bankFormats } from "@thetakit/formats/internal";
import { itemModels } from "@thetakit/irt-core/internal";
import type { ReactNode } from "react";
import { NO_ENTRIES, type Upload } from "../forms/entries.js";
import { type Choice, Field, namesOf, Tick } from "../forms/fields.js";
import { areChosenAgain, ENCODINGS, FileField } from "../forms/file-field.js";
import { Fold, useEnclosingForm } from "../forms/form.js";
import type { PageProps } from "../shell/page.js";
import { performOnce } from "../work/workers.js";
import { withCopies } from "../workspace/copies.js";
import { ownResult } from "../workspace/inputs.js";
import { useStore } from "../workspace/store.js";
import { editForm, workspace } from "../workspace/workspace.js";
import { StepPage } from "./step.js";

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

/** Whether these are the bank's files again, perhaps mended, and not another program's under the same names. */
async function isSameBank(bank: Upload, earlier: Upload | undefined): Promise<boolean> {
  if (!areChosenAgain(bank.files, earlier)) return false;
  const files = [...earlier.files, ...bank.files];
  const copies = await withCopies({ texts: {}, uploads: { bank: { files } } });
  const { value = [] } = await performOnce("bankFormatsOf", copies.uploads.bank?.files ?? []);
  return bank.files.every((_, k) => !value[k] || value[k] === value[k + earlier.files.length]);
}

function BankFields(): ReactNode {
  const form = useEnclosingForm();
  const { uploads } = form.entries;
  const files = uploads.bank?.files ?? [];
  // Another bank gets none of this one's options: a D that carried over would be wrong without a symptom.
  const onFiles = async (bank: Upload | undefined): Promise<void> => {
    if (!bank) editForm("bank", () => NO_ENTRIES);
    else if (await isSameBank(bank, uploads.bank)) form.setUpload("bank", bank);
    else {
      const stems = bank.files.map(({ name }, k) => [`dimension${k}`, name.replace(/\.[^.]*$/, "")]);
      editForm("bank", () => ({
        texts: stems.length > 1 ? Object.fromEntries(stems) : {},
        uploads: { bank },
      }));
    }
  };
  return (
    <>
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
          <Fold title="Items for a proctored test" holds={["reserve", "blueprint"]}>
            <Field
              name="reserve"
              hint="How many to keep out of the initial test, if the bank has no pool column"
            />
            <FileField name="blueprint" hint="Its passages and enemy sets stay whole" />
          </Fold>
        </>
      ) : (
        <p className="aside">
          A plain table needs a row for each item, with the columns id, a, b and D, and c if people can guess.
          With answers and no bank yet, start at <a href="#calibrate">Calibrate</a>.
        </p>
      )}
    </>
  );
}

export function BankPage(props: PageProps): ReactNode {
  const inUse = ownResult(useStore(workspace), "bank")?.asked.uploads.bank?.files.map(({ name }) => name);
  const others = inUse ? `${inUse.join(", ")} as it was last read` : "the built-in data";
  return (
    <StepPage
      {...props}
      fields={<BankFields />}
      faultNote={`Until this is put right, the result below and the other pages use ${others}.`}
    />
  );
}
