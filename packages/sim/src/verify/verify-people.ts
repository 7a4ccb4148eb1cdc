import type { Plan, ResultOptions, Weighing } from "@thetakit/engine";
import {
  copyOccasions,
  InputError,
  type ItemBank,
  mention,
  type PersonRecord,
  withFlags,
} from "@thetakit/irt-core/internal";
import { Runner, type RunOptions } from "@thetakit/jobs";
import { type VerifiedPerson, verifyJob } from "./verify-job.js";
import { assumedChangeNote, CohortCheck, planWarnings } from "./warnings.js";

export interface VerifyOptions extends ResultOptions, RunOptions {
  /** Told of a weak plan or an assumed `occasionSd`, and at the end if the cohort does not fit the plan. */
  readonly onWarning?: (message: string) => void;
  /** Decides a cohort whose change between the occasions contradicts the plan, with a warning. */
  readonly trustPlan?: boolean;
  /** Told how it does, before the cohort is refused or, under `trustPlan`, decided. It may throw its own refusal. */
  readonly onContradiction?: (contradiction: string) => void;
}

/** People who are held at once: enough that preparing each thread for them costs little. */
const ROUND = 10_000;
const CHUNK = 50;

type Batches = AsyncIterable<readonly PersonRecord[]> | Iterable<readonly PersonRecord[]>;

async function* rounds(batches: Batches): AsyncGenerator<{ people: PersonRecord[]; isLast: boolean }> {
  let people: PersonRecord[] = [];
  for await (const batch of batches) {
    for (const { person, initial, verification, sitting, extra = {} } of batch) {
      if (people.length === ROUND) {
        yield { people, isLast: false };
        people = [];
      }
      people.push({
        person,
        ...copyOccasions({ initial, verification }),
        sitting,
        extra: Object.keys(extra).length > 0 ? extra : undefined,
      });
    }
  }
  if (people.length > 0) yield { people, isLast: true };
}

function judge(check: CohortCheck, { baseRate, trustPlan, onContradiction, onWarning }: VerifyOptions): void {
  const contradiction = check.contradiction(baseRate);
  if (contradiction === undefined) return;
  onContradiction?.(contradiction);
  if (!trustPlan) {
    throw new InputError(
      `${contradiction}. Plan again from a pilot of honest people, or from a population fitted to these. To decide under this plan all the same, use ${mention("trustPlan")}`,
    );
  }
  onWarning?.(
    `${withFlags(contradiction)}. These people were decided under the plan all the same (--trust-plan)`,
  );
}

function* chunksOf(people: readonly PersonRecord[]): Generator<readonly PersonRecord[]> {
  for (let from = 0; from < people.length; from += CHUNK) yield people.slice(from, from + CHUNK);
}

/**
 * Weighs each person's evidence, and under a plan decides. Rows come in the order of the people, in constant memory.
 * @throws InputError if the plan was made from another bank, or if the cohort contradicts it. That is known only in
 * place of the last batch of 10,000 rows, so act on none before the end.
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
  for await (const { people, isLast } of rounds(batches)) {
    const rows: VerifiedPerson[] = [];
    read += people.length;
    await runner.map(verifyJob, setup, chunksOf(people), (chunk) => {
      rows.push(...chunk.rows);
      check?.add(chunk);
      onProgress?.(`verifying ${read} people read so far`, read - people.length + rows.length, read);
    });
    if (check && isLast) judge(check, options);
    yield rows;
  }
  for (const warning of [assumedChangeNote(source), ...(check?.warnings(baseRate) ?? [])])
    if (warning) onWarning?.(warning);
}
