import { difExample, linkExample } from "@thetakit/calibration/internal";
import { csvRow, savedJson, writeBank } from "@thetakit/formats/internal";
import { ItemBank, PHASES } from "@thetakit/irt-core/internal";
import { screeningExample, simulateOperation } from "@thetakit/operations/internal";
import { builtInTest, paperBank, simulateCohort } from "@thetakit/sim/internal";
import { type Entries, joined, TICKED, uploadOf } from "../forms/entries.js";
import { SYNTHETIC_COHORT, SYNTHETIC_CONTENT } from "../steps/built-in.js";
import { keptOutputs } from "./files.js";
import { operate } from "./operate.js";
import { planIn } from "./plan.js";

/** The text of synthetic files, by the setting that names each. */
type ExampleFiles = Readonly<Record<string, string>>;

function readingBank(): ItemBank {
  const areas = SYNTHETIC_CONTENT;
  return new ItemBank(
    paperBank("reading").items.map((item, k) => ({
      ...item,
      attributes: { content: areas[k % areas.length] },
    })),
  );
}

/** People who take the entries' plan, or else the stored one, in the long layout. */
async function cohort(entries: Entries): Promise<ExampleFiles> {
  const stored = entries.uploads.plan ? undefined : builtInTest();
  const { bank, plan } = stored ? { ...stored, bank: ItemBank.of(stored.test.items) } : await planIn(entries);
  const rows = (await simulateCohort(bank, plan, SYNTHETIC_COHORT)).flatMap((record) =>
    PHASES.flatMap((phase) => {
      const { length, items, responses } = record[phase];
      return Array.from({ length }, (_, k) =>
        csvRow([record.person, phase, bank.items[items[k]].id, responses[k]]),
      );
    }),
  );
  const responses = csvRow(["person", "phase", "item", "response"]) + rows.join("");
  return { responses, ...(stored && { bank: writeBank(bank), plan: savedJson(plan) }) };
}

const bankAlone = (): ExampleFiles => ({ bank: writeBank(readingBank()) });

/** What `simulate` writes under these settings, on the first items of the reading bank. */
async function sittings(size: number, texts: (ids: string[]) => Entries["texts"]): Promise<ExampleFiles> {
  const items = readingBank().items.slice(1, size + 1);
  const bank = writeBank(new ItemBank(items));
  const stated: Entries["texts"] = {
    rule: "random",
    length: String(size),
    ...texts(items.map(({ id }) => id)),
  };
  const { outputs, files } = keptOutputs({ responsesOut: "", ...(stated.choices && { keyOut: "" }) });
  await operate(
    simulateOperation,
    { texts: stated, uploads: { bank: uploadOf(new File([bank], "bank.csv")) } },
    { outputs },
  );
  const { responsesOut, keyOut } = files();
  return { bank, responses: await responsesOut.text(), ...(keyOut && { key: await keyOut.text() }) };
}

const choices = (): Promise<ExampleFiles> => sittings(30, () => ({ examinees: "1000", choices: "4" }));

/** By step. */
const EXAMPLES: Readonly<Record<string, (entries: Entries) => ExampleFiles | Promise<ExampleFiles>>> = {
  calibrate: () => choices().then(({ bank: _unknown, ...files }) => files),
  bank: bankAlone,
  link: linkExample,
  dif: difExample,
  compare: bankAlone,
  forms: bankAlone,
  freeze: bankAlone,
  score: choices,
  verify: cohort,
  screen: screeningExample,
  "score-table": () => ({ bank: writeBank(new ItemBank(readingBank().items.slice(1, 31))) }),
  monitor: () =>
    sittings(40, (ids) => ({
      examinees: "3000",
      length: "15",
      timed: TICKED,
      leak: ids.slice(0, 3).join(),
      leakFrom: "1500",
      leakShare: "0.5",
    })),
};

/** The synthetic files that stand in for the user's in a step. */
export async function exampleFor(step: string, entries: Entries): Promise<Entries> {
  // A file that the user gave is never passed over.
  const files = Object.entries((await EXAMPLES[step]?.(entries)) ?? {})
    .filter(([setting]) => !entries.uploads[setting])
    .map(([setting, text]) => [
      setting,
      uploadOf(new File([text], `synthetic-${setting}.${text.startsWith("{") ? "json" : "csv"}`)),
    ]);
  return joined({ uploads: Object.fromEntries(files) });
}
