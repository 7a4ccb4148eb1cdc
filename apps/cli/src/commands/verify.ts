import { evidenceMethods, findEvidenceMethod, type Population, resolvePopulation } from "@thetakit/detection";
import {
  contentHash,
  type DesignInput,
  type Plan,
  type ResultOptions,
  type Weighing,
} from "@thetakit/engine";
import { fieldColumns, withExtraColumns } from "@thetakit/formats";
import { InputError, type ItemBank, type PersonRecord } from "@thetakit/irt-core";
import { VERIFY_COLUMNS, type VerifiedPerson, verifyPeople } from "@thetakit/sim";
import type { Command } from "commander";
import { share } from "../input/arguments.js";
import { loadPlan } from "../input/plan.js";
import { addRecordOptions, type ResponseFlags, streamRecords } from "../input/responses.js";
import { addSourceOptions, loadSource, type SourceFlags } from "../input/source.js";
import { addWorkerOption, longWork, type WorkerFlags } from "../long-work.js";
import { addExamples, addHelpList } from "../output/help.js";
import { publishPeople } from "../output/person-rows.js";
import { addReportOption } from "../output/report.js";
import { addOutputOptions, type OutputFlags } from "../output/results.js";
import { printable } from "../output/table.js";
import { caseReportMaker, tallyCohort } from "../output/verify-report.js";
import { warn } from "../output/warnings.js";

interface Flags extends SourceFlags, ResponseFlags, ResultOptions, OutputFlags, WorkerFlags {
  readonly plan?: string;
  readonly method?: string;
  readonly person?: string;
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
): Promise<{ bank: ItemBank; basis: Plan | Weighing; design?: DesignInput }> {
  const source = await loadSource(flags);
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

/** Reads to the end, so that a faulty file is refused here as it is for the whole cohort. */
async function findPerson(
  flags: Flags,
  everyone: AsyncIterable<PersonRecord[]>,
  id: string,
): Promise<PersonRecord> {
  let found: PersonRecord | undefined;
  for await (const records of everyone) found ??= records.find(({ person }) => person === id);
  if (found) return found;
  throw new InputError({
    file: flags.responses,
    problem: `nobody here has the id "${id}"; ids are text, so leading zeros and letter case count`,
  });
}

async function* counting(
  batches: AsyncIterable<VerifiedPerson[]>,
  decisions: Map<string, number>,
): AsyncGenerator<VerifiedPerson[]> {
  for await (const rows of batches) {
    for (const { decision } of rows) {
      const name = decision ?? "without a decision";
      decisions.set(name, (decisions.get(name) ?? 0) + 1);
    }
    yield rows;
  }
}

async function run(flags: Flags): Promise<void> {
  const { final, baseRate, extra = [] } = flags;
  if (flags.person !== undefined && flags.report !== undefined && flags.plan === undefined)
    throw new InputError("a case report explains a plan's decision: name the plan with --plan FILE");
  const { bank, basis, design } = await loadBasis(flags);
  const everyone = streamRecords(flags, bank, design);
  const plan = "bounds" in basis ? basis : undefined;
  const person = flags.person === undefined ? undefined : await findPerson(flags, everyone, flags.person);
  return longWork(flags, async (work) => {
    const records = person ? [[person]] : everyone;
    const rows = verifyPeople(bank, basis, records, { ...work, final, baseRate, onWarning: warn });
    const cohort = flags.report === undefined || person ? undefined : await tallyCohort(rows, plan, flags);
    const report = person && plan ? caseReportMaker(bank, plan, person, flags) : cohort?.report;
    const decisions = new Map<string, number>();
    const columns = withExtraColumns(fieldColumns(VERIFY_COLUMNS), extra);
    await publishPeople(flags, counting(cohort?.rows ?? rows, decisions), columns, report);
    const counts = [...decisions].map(([decision, people]) => `${people} ${decision}`);
    if (flags.out !== undefined) console.error(`Wrote ${printable(flags.out)}: ${counts.join(", ")}.`);
  });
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
    .option("--method <name>", "how evidence is weighed (default: the plan's, or ep)");
  addReportOption(addOutputOptions(addWorkerOption(command)));
  addHelpList(command, "Methods", evidenceMethods);
  addExamples(command, [
    "verify --bank bank.csv --responses answers.csv --plan plan.json --final --out decisions.csv",
    "verify --bank bank.csv --responses answers.csv --plan plan.json --person 007 --report case.html",
    "verify --test test.json --responses answers.csv --plan plan.json --base-rate 0.05 --json",
    "verify --bank bank.csv --responses answers.csv --population population.json --method laplace",
  ]);
  command.action(run);
}
