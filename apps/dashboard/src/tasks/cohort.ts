import { type CaseFile, caseFile, type Plan, pretestItemsOf, type ResultOptions } from "@thetakit/engine";
import { csvRow, fieldColumns, readResponses, withExtraColumns, withGroupColumn } from "@thetakit/formats";
import { ItemBank, type PersonRecord } from "@thetakit/irt-core";
import { CohortTally } from "@thetakit/report";
import {
  assumedChangeNote,
  numberBetween,
  type RunOptions,
  simulateCohort,
  VERIFY_COLUMNS,
  type VerifiedPerson,
  verifyPeople,
} from "@thetakit/sim";
import * as z from "zod";
import { type Entries, NO_ENTRIES } from "../forms/entries.js";
import { SYNTHETIC_COHORT } from "./built-in.js";
import { fileSettings, responseOptions, responseSettings, settingsOf, streamUpload } from "./inputs.js";
import type { PlanOutput } from "./plan.js";
import { pager, type RowPage, type RowQuery } from "./row-page.js";

const optionsSchema = z.object({
  baseRate: numberBetween(0.000001, 0.999999).optional(),
  final: z.boolean().optional(),
  trustPlan: z.boolean().optional(),
});

export interface CohortRequest extends PlanOutput {
  readonly entries: Entries;
}

export interface CohortOutput {
  /** Its figures alone: methods do not pass between threads. */
  readonly tally: CohortTally;
  readonly warnings: readonly string[];
  readonly settings: object;
  /** Case reports then quote the retest rate in this cohort. */
  readonly trustsPlan: boolean;
  readonly firstPerson: string;
}

/** The cohort that this worker verified. It stays here, and the page asks for a part at a time. */
let held: {
  readonly bank: ItemBank;
  readonly plan: Plan;
  readonly options: ResultOptions;
  readonly extra: readonly string[];
  readonly people: readonly PersonRecord[];
  readonly rows: readonly VerifiedPerson[];
  page(query: RowQuery): RowPage<VerifiedPerson>;
};

/** The synthetic cohort has no groups. */
function groupColumnOf({ uploads, texts }: Entries): string | undefined {
  return (uploads.responses && texts.group?.trim()) || undefined;
}

async function peopleOf(
  bank: ItemBank,
  { plan, entries }: CohortRequest,
  { onProgress }: RunOptions,
): Promise<PersonRecord[]> {
  const { responses } = entries.uploads;
  if (!responses) return simulateCohort(bank, plan, SYNTHETIC_COHORT);
  const stream = streamUpload(responses, (share) => onProgress?.("reading the file", share, 1));
  const reading = await responseOptions(entries);
  const options = {
    ...reading,
    extra: withGroupColumn(bank, reading.extra, groupColumnOf(entries)),
    requirePhases: true,
    pretest: pretestItemsOf(plan.design),
  };
  const batches = [];
  for await (const batch of readResponses(stream, bank, options)) batches.push(batch);
  return batches.flat();
}

export async function verifyCohort(request: CohortRequest, run: RunOptions): Promise<CohortOutput> {
  const { plan, items, source, entries } = request;
  const bank = ItemBank.of(items);
  const options = settingsOf(optionsSchema, entries);
  const people = await peopleOf(bank, request, run);
  const group = groupColumnOf(entries);
  const tally = new CohortTally(plan, group);
  const warnings: string[] = [];
  const batches = [];
  for await (const batch of verifyPeople(bank, plan, [people], {
    ...options,
    runner: run.runner,
    onProgress: (_, done) => run.onProgress?.("weighing the evidence", done, people.length),
    onWarning: (warning) => warnings.push(warning),
    onContradiction: () => {
      tally.contradictsPlan = true;
    },
  }))
    batches.push(batch);
  const rows = batches.flat();
  const read = entries.uploads.responses ? entries : NO_ENTRIES;
  const reading = responseSettings(read);
  const page = pager(
    rows,
    ({ person }) => person,
    ({ decision }) => decision,
  );
  held = { bank, plan, options, extra: reading.extra ?? [], people, rows, page };
  tally.add(rows);
  return {
    tally,
    // The report states that assumption in its own words.
    warnings: warnings.filter((warning) => warning !== assumedChangeNote(plan)),
    settings: { ...fileSettings(read.uploads), ...source, ...reading, ...options, group },
    trustsPlan: options.trustPlan === true,
    firstPerson: (tally.retests[0] ?? rows[0]).person,
  };
}

export function cohortPage(query: RowQuery): RowPage<VerifiedPerson> {
  return held.page(query);
}

export function cohortCase(person: string): CaseFile {
  const { bank, plan, people, options } = held;
  const answers = people.find((record) => record.person === person) as PersonRecord;
  return caseFile(bank, plan, answers, { final: options.final });
}

export function decisionsCsv(): Blob {
  const { headings, cells } = withExtraColumns(fieldColumns(VERIFY_COLUMNS), held.extra);
  return new Blob([csvRow(headings), held.rows.map((row) => csvRow(cells(row))).join("")]);
}

/** The cohort's answers in the long layout. */
export function answersCsv(): Blob {
  const rows = held.people.flatMap((record) =>
    (["initial", "verification"] as const).flatMap((phase) => {
      const { length, items, responses } = record[phase];
      return Array.from({ length }, (_, k) =>
        csvRow([record.person, phase, held.bank.items[items[k]].id, responses[k]]),
      );
    }),
  );
  return new Blob([csvRow(["person", "phase", "item", "response"]), rows.join("")]);
}
