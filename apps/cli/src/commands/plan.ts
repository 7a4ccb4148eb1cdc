import { resolve } from "node:path";
import { bankOfPlan, type DesignInput, type Plan, planHash } from "@thetakit/engine";
import { savedJson, writeBank } from "@thetakit/formats";
import { InputError, type ItemBank, kebabCase, type PersonRecord } from "@thetakit/irt-core";
import { planText } from "@thetakit/report";
import {
  assumedChangeNote,
  checkPlan,
  checkSettingsSchema,
  makePlan,
  olderPlanNote,
  type PlanSettings,
  planSettingsSchema,
  planStandIns,
  type RealPeople,
} from "@thetakit/sim";
import type { Command } from "commander";
import { growingList } from "../input/arguments.js";
import { loadPlan } from "../input/plan.js";
import { addRecordOptions, type ResponseFlags, streamRecords } from "../input/responses.js";
import { addRuleModuleOption, type RuleModuleFlags, ruleModules } from "../input/rule-module.js";
import { addSettingOptions } from "../input/settings.js";
import { addSourceOptions, loadSource, type SourceFlags } from "../input/source.js";
import { addStudyArgument, loadConditions } from "../input/study-file.js";
import { addWorkerOption, longWork, type WorkerFlags } from "../long-work.js";
import { optionalFile } from "../output/atomic-file.js";
import { addExamples, addHelpList } from "../output/help.js";
import { addReportOption, type ReportMaker, withReport } from "../output/report.js";
import { type OutputFlags, writeStdout } from "../output/results.js";
import { blocksText } from "../output/table.js";
import { warn } from "../output/warnings.js";

interface Flags extends SourceFlags, ResponseFlags, RuleModuleFlags, OutputFlags, WorkerFlags {
  readonly check?: string;
  readonly pilot?: string;
  readonly withdraw?: string[];
  readonly bankOut?: string;
}

function settingsOf(flags: Flags): PlanSettings {
  const stated = Object.entries(flags).filter(([key]) => key in planSettingsSchema.shape);
  const fixed = [
    ...stated.map(([key]) => key),
    ...(["population", "pilot"] as const).filter((key) => flags[key]),
  ].find((key) => !(key in checkSettingsSchema.shape));
  if (flags.check !== undefined && fixed) {
    throw new InputError(
      `--check measures a plan as it is, so --${kebabCase(fixed)} cannot change it; make a new plan instead`,
    );
  }
  if (flags.responses !== undefined && flags.check === undefined)
    throw new InputError(
      "--responses goes with --check PLAN; to make a plan from real people, give them as --pilot",
    );
  return planSettingsSchema.parse(Object.fromEntries(stated));
}

async function loadPeople(
  flags: Flags,
  bank: ItemBank,
  design?: DesignInput,
): Promise<RealPeople | undefined> {
  const file = flags.pilot ?? flags.responses;
  if (file === undefined) return undefined;
  const people: PersonRecord[] = [];
  for await (const batch of streamRecords({ ...flags, responses: file }, bank, design)) people.push(...batch);
  return { people, file };
}

async function findPlan(flags: Flags): Promise<{ plan: Plan; bank: ItemBank; report: ReportMaker }> {
  const settings = settingsOf(flags);
  const source = await loadSource(flags);
  const { bank, test, population, ...defaults } = source;
  const earlier = flags.check === undefined ? undefined : await loadPlan(flags.check, source);
  const real = await loadPeople(flags, earlier?.bank ?? bank, earlier?.plan.design ?? test?.design);
  const plan = await longWork(flags, (work) => {
    const options = { ...work, test, withdrawn: flags.withdraw, ruleModules: ruleModules(flags) };
    return earlier
      ? checkPlan(bank, earlier.plan, settings, { ...options, responses: real })
      : makePlan(
          bank,
          { ...defaults, ...settings },
          { ...options, population, populationFile: flags.population, pilot: real, onWarning: warn },
        );
  });
  const report: ReportMaker = ({ planReport, planSettings }) => ({
    report: planReport(plan),
    seed: settings.seed ?? plan.seed,
    settings: { ...flags, ...planSettings(plan, planHash(plan)), hitRate: plan.targets.hitRate },
  });
  return { plan, bank: bankOfPlan(bank, plan), report };
}

async function run(flags: Flags): Promise<void> {
  const { out, bankOut, json } = flags;
  if (out !== undefined && bankOut !== undefined && resolve(out) === resolve(bankOut)) {
    throw new InputError({ file: out, problem: "--out and --bank-out need a file each" });
  }
  const { plan } = await optionalFile(out, (writePlan) =>
    optionalFile(bankOut, async (writePools) => {
      const found = await withReport(flags, () => findPlan(flags));
      await writePools?.(writeBank(found.bank));
      await writePlan?.(savedJson(found.plan));
      return found;
    }),
  );
  await writeStdout(json ? savedJson(plan) : blocksText(planText(plan)));
  const lifted =
    "--overall lifts the safeguards: people are decided on few answers, and the ablest honest ones get most of the false alarms";
  for (const warning of [
    olderPlanNote(plan),
    assumedChangeNote(plan),
    plan.overall && lifted,
    ...plan.advice,
  ])
    if (warning) warn(warning);
  if (out === undefined && !json && flags.check === undefined && flags.standIn === undefined)
    console.error("This plan was not saved: verify and serve need the file that --out writes.");
}

export function configure(command: Command): void {
  addSettingOptions(addSourceOptions(addStudyArgument(command)), planSettingsSchema);
  command
    .option(
      "--verify-passers",
      "verify those whom the test passes, and ask whether their ability reaches its cut",
    )
    .option(
      "--pilot <file>",
      "answers of real, honest people to both pools; they set the population and the cuts",
    )
    .option("--shared-pool", "accept that verification items may also be given at home, to other people")
    .option("--overall", "lift the three safeguards, for comparison with Segall (2001)")
    .option("--compare", "add the paper's method and the classical statistics, on the same people")
    .option("--check <file>", "measure this plan's rates again on new people, and leave its bounds")
    .option("--withdraw <ids>", "stop giving these items; answers to them still count", growingList)
    .option("--stand-in <name>", "use built-in synthetic data in place of files")
    .option("--bank-out <file>", "write the bank with its pools, as CSV")
    .option("--json", "print the plan as JSON")
    .option("--out <file>", "write the plan, for verify and serve");
  addRecordOptions(command, "with --check: real people's answers, to take through the plan");
  addWorkerOption(addRuleModuleOption(addReportOption(command)));
  addHelpList(command, "Stand-ins", planStandIns);
  addExamples(command, [
    "plan --bank bank.csv --population population.json --initial-length GS=15,AR=15 --out plan.json",
    "plan --bank bank.csv --initial-length 30 --reserve 100 --verify-above 0.5 --bank-out pools.csv --out plan.json",
    "plan --test test.json --max-exposure 0.3 --out plan.json",
    "plan --test test.json --verify-passers --margin 0.5 --pilot pilot.csv --out plan.json",
    "plan --test test.json --check plan.json --responses answers.csv",
    "plan --test test.json --check plan.json --withdraw V017 --out plan-2.json",
    "plan --stand-in partial --examinees 2000 --compare --report plan.html",
  ]);
  command.action(async (study?: string) => {
    const [{ flags, settings }, other] = await loadConditions<Flags>(command, planSettingsSchema);
    if (other)
      throw new InputError({
        file: study,
        problem: "a plan has one condition: leave out conditions and grid",
      });
    await run({ ...flags, ...settings });
  });
}
