import { evidenceMethods, findEvidenceMethod, type Population, resolvePopulation } from "@thetakit/detection";
import {
  contentHash,
  type DesignInput,
  type Plan,
  type ResultOptions,
  type Weighing,
} from "@thetakit/engine";
import { fieldColumns, withExtraColumns, withGroupColumn } from "@thetakit/formats";
import { InputError, type ItemBank, type PersonRecord } from "@thetakit/irt-core";
import { VERIFY_COLUMNS, type VerifiedPerson, verifyPeople } from "@thetakit/sim";
import type { Command } from "commander";
import { share } from "../input/arguments.js";
import { loadPlan } from "../input/plan.js";
import { addRecordOptions, type ResponseFlags, streamRecords } from "../input/responses.js";
import { addSourceOptions, loadSource, type Source, type SourceFlags } from "../input/source.js";
import { addWorkerOption, longWork, type WorkerFlags } from "../long-work.js";
import { addExamples, addHelpList } from "../output/help.js";
import { publishPeople } from "../output/person-rows.js";
import { planAgain } from "../output/plan-again.js";
import { addReportOption } from "../output/report.js";
import { addOutputOptions, type OutputFlags } from "../output/results.js";
import { printable } from "../output/table.js";
import { caseReportMaker, cohortReportMaker, groupsText } from "../output/verify-report.js";
import { warn } from "../output/warnings.js";

interface Flags extends SourceFlags, ResponseFlags, ResultOptions, OutputFlags, WorkerFlags {
  readonly plan?: string;
  readonly method?: string;
  readonly person?: string;
  readonly group?: string;
  readonly trustPlan?: boolean;
}

/** A plan's bounds hold only for the method and population that they were tuned under. */
function refuseOtherAssumptions(flags: Flags, bank: ItemBank, plan: Plan, population?: Population): void {
  const { method } = plan;
  if (findEvidenceMethod(flags.method ?? method).name !== method) {
    throw new InputError({
      file: flags.plan,
      problem: `this plan was tuned for --method ${method}; leave out --method`,
    });
  }
  if (flags.population === undefined || !population) return;
  // `plan --occasion-sd` may have stated what the file leaves open.
  const { occasionSd = plan.population.occasionSd } = population;
  const stated = resolvePopulation(bank, { ...population, occasionSd }, { method, file: flags.population });
  const { occasionSdAssumed } = plan.population;
  if (contentHash({ ...stated, occasionSdAssumed }) === contentHash(plan.population)) return;
  const problem = `this plan was made for another population than ${flags.population}; it holds its own, so leave out --population, or make a new plan`;
  throw new InputError({ file: flags.plan, problem });
}

async function loadBasis(
  flags: Flags,
  source: Source,
): Promise<{ bank: ItemBank; basis: Plan | Weighing; design?: DesignInput }> {
  if (flags.plan === undefined) {
    const { method, population: file } = flags;
    return {
      bank: source.bank,
      design: source.test?.design,
      basis: { method, population: resolvePopulation(source.bank, source.population, { method, file }) },
    };
  }
  const { bank, plan } = await loadPlan(flags.plan, source);
  refuseOtherAssumptions(flags, bank, plan, source.population);
  return { bank, basis: plan, design: plan.design };
}

function refuseWithoutPlan({ plan, person, report, group, trustPlan }: Flags): void {
  const need = [
    person !== undefined && report !== undefined && "a case report explains a plan's decision",
    group !== undefined && "--group compares a plan's decisions",
    trustPlan && "--trust-plan needs a plan to trust",
  ].find(Boolean);
  if (need && plan === undefined) throw new InputError(`${need}: name the plan with --plan FILE`);
}

async function* mapped<In, Out>(batches: AsyncIterable<In>, change: (batch: In) => Out): AsyncGenerator<Out> {
  for await (const batch of batches) yield change(batch);
}

/** Passes everyone on, and the person of `--person` also to `onFound`. */
async function* finding(
  { person: id, responses }: Flags,
  everyone: AsyncIterable<PersonRecord[]>,
  onFound: (record: PersonRecord) => void,
): AsyncGenerator<PersonRecord[]> {
  let found: PersonRecord | undefined;
  for await (const records of everyone) {
    found ??= records.find(({ person }) => person === id);
    yield records;
  }
  const problem = `nobody here has the id "${id}"; ids are text, so leading zeros and letter case count`;
  if (!found) throw new InputError({ file: responses, problem });
  onFound(found);
}

/** A row as it would be without `--group`. */
function withoutGroup(row: VerifiedPerson, extra: readonly string[]): VerifiedPerson {
  const kept = Object.entries(row.extra ?? {}).filter(([name]) => extra.includes(name));
  return { ...row, extra: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

async function run(flags: Flags): Promise<void> {
  const { final, baseRate, trustPlan, person, group, extra = [] } = flags;
  refuseWithoutPlan(flags);
  const source = await loadSource(flags);
  const { bank, basis, design } = await loadBasis(flags, source);
  const plan = "bounds" in basis ? basis : undefined;
  const reading = { ...flags, extra: withGroupColumn(bank, extra, group) };
  const isWanted = (one: { person: string }): boolean => person === undefined || one.person === person;
  let answers: PersonRecord;
  let records: AsyncIterable<PersonRecord[]> = streamRecords(reading, bank, design);
  if (person !== undefined) {
    records = finding(flags, records, (found) => {
      answers = found;
    });
    // Under a plan everyone is verified, since one person's decision holds only if their cohort fits.
    if (!plan) records = mapped(records, (batch) => batch.filter(isWanted));
  }
  const needsTally = flags.report !== undefined || group !== undefined;
  const tally = needsTally ? new (await import("../output/builders.js")).CohortTally(plan, group) : undefined;
  const onContradiction = (contradiction: string): void => {
    if (tally) tally.contradictsPlan = true;
    if (trustPlan) return;
    const problem = [
      `${contradiction}. Nothing was written.`,
      planAgain(reading, basis as Plan, source),
      "To decide under this plan all the same, add --trust-plan.",
    ].join("\n");
    throw new InputError({ file: flags.responses, problem });
  };
  const report =
    person !== undefined && plan
      ? caseReportMaker(bank, plan, () => answers, flags, trustPlan ? tally : undefined)
      : tally && cohortReportMaker(tally, flags);
  const decisions = new Map<string, number>();
  const toPublish = (batch: VerifiedPerson[]): VerifiedPerson[] => {
    tally?.add(batch);
    const rows = batch.filter(isWanted);
    for (const { decision } of rows) {
      const name = decision ?? "without a decision";
      decisions.set(name, (decisions.get(name) ?? 0) + 1);
    }
    return group === undefined ? rows : rows.map((row) => withoutGroup(row, extra));
  };
  await longWork(flags, (work) => {
    const options = { ...work, final, baseRate, trustPlan, onContradiction, onWarning: warn };
    const rows = mapped(verifyPeople(bank, basis, records, options), toPublish);
    return publishPeople(flags, rows, withExtraColumns(fieldColumns(VERIFY_COLUMNS), extra), report);
  });
  if (tally && group !== undefined) console.error(await groupsText(tally));
  const counts = [...decisions].map(([decision, people]) => `${people} ${decision}`);
  if (flags.out !== undefined) console.error(`Wrote ${printable(flags.out)}: ${counts.join(", ")}.`);
}

export function configure(command: Command): void {
  addRecordOptions(addSourceOptions(command), "the answers on both occasions, in the order given")
    .option("--plan <file>", "a plan from `thetakit plan`; without one, nobody is decided")
    .option("--final", "no more answers will come: report incomplete in place of continue")
    .option(
      "--base-rate <share>",
      "share with help among all who took the initial test; gives probability",
      share,
    )
    .option("--person <id>", "this person alone; --report then writes their one-page case report")
    .option(
      "--group <column>",
      "compare retest rates between the groups in this column; it changes no decision",
    )
    .option("--trust-plan", "decide a cohort even if its change between the tests contradicts the plan")
    .option("--method <name>", "how evidence is weighed (default: the plan's, or ep)");
  addReportOption(addOutputOptions(addWorkerOption(command)));
  addHelpList(command, "Methods", evidenceMethods);
  addExamples(command, [
    "verify --bank bank.csv --responses answers.csv --plan plan.json --final --out decisions.csv",
    "verify --bank bank.csv --responses answers.csv --plan plan.json --person 007 --report case.html",
    "verify --bank bank.csv --responses answers.csv --plan plan.json --group country --report cohort.html",
    "verify --test test.json --responses answers.csv --plan plan.json --base-rate 0.05 --json",
    "verify --bank bank.csv --responses answers.csv --population population.json --method laplace",
  ]);
  command.action(run);
}
