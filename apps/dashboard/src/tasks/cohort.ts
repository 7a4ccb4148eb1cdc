import { type CaseFile, caseFile } from "@thetakit/engine";
import { InputError, type PersonRecord } from "@thetakit/irt-core";
import type { RunOptions } from "@thetakit/jobs";
import { gathered, verifyOperation } from "@thetakit/operations/internal";
import type { Entries } from "../forms/entries.js";
import { operate } from "./operate.js";
import { planIn } from "./plan.js";

/** The answers of the one cohort that this worker serves. */
const records = new Map<string, PersonRecord>();
let basis: ReturnType<typeof planIn> | undefined;

export function holdRecords(batch: readonly PersonRecord[]): void {
  for (const record of batch) records.set(record.person, record);
}

/** A cohort that was opened from a file has a new worker, which reads its answers first. */
async function readCohort(entries: Entries, work: RunOptions): ReturnType<typeof planIn> {
  const takeRows = async <Row>(batches: AsyncIterable<Row[]>): Promise<void> =>
    void (await gathered(batches));
  if (records.size === 0) await operate(verifyOperation, entries, { work, takeRows, onRecords: holdRecords });
  return planIn(entries);
}

export async function cohortCase(
  { entries, person }: { entries: Entries; person: string },
  work: RunOptions,
): Promise<CaseFile> {
  basis ??= readCohort(entries, work);
  const { bank, plan } = await basis;
  const record = records.get(person);
  if (!record)
    throw new InputError(`nobody in this cohort has the id "${person}"; choose a person in its table`);
  return caseFile(bank, plan, record, { final: Boolean(entries.texts.final) });
}
