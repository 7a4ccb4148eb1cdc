import type { Plan, ResultOptions, Weighing } from "@thetakit/engine";
import { copyAnswers, type ItemBank, type PersonRecord } from "@thetakit/irt-core";
import { Runner, type RunOptions } from "@thetakit/jobs";
import { type VerifiedPerson, verifyJob } from "./verify-job.js";
import { assumedChangeNote, CohortCheck, planWarnings } from "./warnings.js";

export interface VerifyOptions extends ResultOptions, RunOptions {
  /** Told of a weak plan or an assumed `occasionSd`, and at the end if the cohort does not fit the plan. */
  readonly onWarning?: (message: string) => void;
}

/** People who are held at once: enough that preparing each thread for them costs little. */
const ROUND = 10_000;
const CHUNK = 50;

type Batches = AsyncIterable<readonly PersonRecord[]> | Iterable<readonly PersonRecord[]>;

async function* rounds(batches: Batches): AsyncGenerator<PersonRecord[]> {
  let round: PersonRecord[] = [];
  for await (const batch of batches) {
    for (const { person, initial, verification, sitting, extra = {} } of batch) {
      const passed = Object.keys(extra).length > 0 ? extra : undefined;
      round.push({
        person,
        initial: copyAnswers(initial),
        verification: copyAnswers(verification),
        sitting,
        extra: passed,
      });
      if (round.length < ROUND) continue;
      yield round;
      round = [];
    }
  }
  if (round.length > 0) yield round;
}

function* chunksOf(people: readonly PersonRecord[]): Generator<readonly PersonRecord[]> {
  for (let from = 0; from < people.length; from += CHUNK) yield people.slice(from, from + CHUNK);
}

/**
 * Weighs each person's evidence, and under a plan decides. Rows come in the order of the people, in constant memory.
 * @throws InputError if the plan was made from another bank.
 */
export async function* verifyPeople(
  bank: ItemBank,
  source: Plan | Weighing,
  batches: Batches,
  options: VerifyOptions = {},
): AsyncGenerator<VerifiedPerson[]> {
  const { runner = new Runner(), onProgress, onWarning, final, baseRate } = options;
  const setup = { items: bank.items, source, final, baseRate };
  const plan = "bounds" in source ? source : undefined;
  for (const warning of plan ? planWarnings(plan) : []) onWarning?.(warning);
  const check = plan && new CohortCheck(bank, plan);
  let read = 0;
  for await (const people of rounds(batches)) {
    const rows: VerifiedPerson[] = [];
    read += people.length;
    await runner.map(verifyJob, setup, chunksOf(people), (chunk) => {
      rows.push(...chunk);
      onProgress?.(`verifying ${read} people read so far`, read - people.length + rows.length, read);
    });
    check?.add(rows);
    yield rows;
  }
  for (const warning of [assumedChangeNote(source), ...(check?.warnings(baseRate) ?? [])])
    if (warning) onWarning?.(warning);
}
