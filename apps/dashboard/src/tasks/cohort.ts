import { type CaseFile, caseFile, type Plan } from "@thetakit/engine";
import { csvRow, type PersonColumns, savedJson, writeBank } from "@thetakit/formats/internal";
import { ItemBank, type PersonRecord, PHASES } from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import { answerSettings, gathered, type ResultOf, verifyOperation } from "@thetakit/operations/internal";
import { simulateCohort, type VerifiedPerson } from "@thetakit/sim";
import { type Entries, joined, type Upload, without } from "../forms/entries.js";
import { PLAN_FILE, POOLED_BANK, SYNTHETIC_COHORT, SYNTHETIC_RESPONSES } from "./built-in.js";
import { madeUpload, operate } from "./operate.js";
import type { PlanOutput } from "./plan.js";
import { pager, type RowPage, type RowQuery } from "./row-page.js";

export interface CohortRequest extends PlanOutput {
  readonly entries: Entries;
}

export interface CohortOutput extends ResultOf<typeof verifyOperation> {
  readonly firstPerson: string;
  /** The answers, if they are synthetic. */
  readonly synthetic?: Blob;
}

/** The cohort that this worker verified. It stays here, and the page asks for a part at a time. */
let held: {
  page(query: RowQuery): RowPage<VerifiedPerson>;
  caseOf(person: string): CaseFile;
  csv(): Blob;
};

/** In the long layout. */
async function syntheticAnswers(bank: ItemBank, plan: Plan): Promise<Upload> {
  const rows = (await simulateCohort(bank, plan, SYNTHETIC_COHORT)).flatMap((record) =>
    PHASES.flatMap((phase) => {
      const { length, items, responses } = record[phase];
      return Array.from({ length }, (_, k) =>
        csvRow([record.person, phase, bank.items[items[k]].id, responses[k]]),
      );
    }),
  );
  return madeUpload(SYNTHETIC_RESPONSES, csvRow(["person", "phase", "item", "response"]) + rows.join(""));
}

export async function verifyCohort(
  { output, source, entries }: CohortRequest,
  work: RunOptions,
): Promise<CohortOutput> {
  const { plan } = output;
  const bank = ItemBank.of(output.items);
  const synthetic = entries.uploads.responses ? undefined : await syntheticAnswers(bank, plan);
  const all = joined(
    source ?? { uploads: { bank: madeUpload(POOLED_BANK, writeBank(bank)) } },
    synthetic ? without(entries, [...Object.keys(answerSettings), "group", "trustPlan"]) : entries,
    // The plan holds its own population.
    { uploads: { plan: madeUpload(PLAN_FILE, savedJson(plan)), population: undefined } },
    synthetic ? { uploads: { responses: synthetic } } : {},
  );
  const people: PersonRecord[] = [];
  let rows: VerifiedPerson[] = [];
  let columns: PersonColumns<VerifiedPerson>;
  const result = await operate(verifyOperation, all, {
    work,
    onRecords(records): void {
      for (const record of records) people.push(record);
    },
    async takeRows(batches, layout): Promise<void> {
      [rows, columns] = [(await gathered(batches)) as VerifiedPerson[], layout as typeof columns];
    },
  });
  const answersOf = (id: string): PersonRecord => people.find(({ person }) => person === id) as PersonRecord;
  held = {
    page: pager(
      rows,
      ({ person }) => person,
      ({ decision }) => decision,
    ),
    caseOf: (id): CaseFile => caseFile(bank, plan, answersOf(id), { final: result.settings.final }),
    csv: (): Blob =>
      new Blob([csvRow(columns.headings), rows.map((row) => csvRow(columns.cells(row))).join("")]),
  };
  return {
    ...result,
    firstPerson: (result.output.tally.retests[0] ?? rows[0]).person,
    synthetic: synthetic?.files[0],
  };
}

export function cohortPage(query: RowQuery): RowPage<VerifiedPerson> {
  return held.page(query);
}

export function cohortCase(person: string): CaseFile {
  return held.caseOf(person);
}

export function decisionsCsv(): Blob {
  return held.csv();
}
