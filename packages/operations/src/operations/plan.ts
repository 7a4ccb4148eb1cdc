import { bankOfPlan, type Plan, planHash } from "@thetakit/engine/internal";
import { savedJson, writeBank } from "@thetakit/formats/internal";
import { type Item, mention } from "@thetakit/irt-core";
import { planText } from "@thetakit/report/internal";
import {
  assumedChangeNote,
  checkPlan,
  checkSettingsSchema,
  makePlan,
  olderPlanNote,
  planSettingsSchema,
  planStandIn,
  planStandIns,
} from "@thetakit/sim/internal";
import { formSettings, loadForm } from "../inputs/form.js";
import { gathered, responseReading, streamRecords } from "../inputs/responses.js";
import { readPlan } from "../inputs/saved-files.js";
import { loadSource, populationFile, ruleModule, ruleModules, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { file, list, text } from "../settings/kinds.js";
import { idleWhen, needing, pick } from "../settings/setting.js";

/** What a plan is made and measured by. */
export const planSettings = fromSchema(planSettingsSchema.shape, {
  verifyPassers: {
    description: "verify those whom the test passes, and ask whether their ability reaches its cut",
  },
  sharedPool: { description: "accept that verification items may also be given at home, to other people" },
  overall: { description: "lift the three safeguards, for comparison with Segall (2001)" },
  compare: { description: "add the paper's method and the classical statistics, on the same people" },
});

const AS_IT_IS = `cannot change it: ${mention("check")} measures a plan as it is. Make a new plan instead`;
const NEEDS_CHECK = `goes with ${mention("check")} PLAN; to make a plan from real people, give them as ${mention("pilot")}`;

export default defineOperation({
  settings: {
    ...sourceSettings,
    standIn: text("name", "use built-in synthetic data in place of files"),
    ...idleWhen(({ check }) => check !== undefined && AS_IT_IS, {
      population: populationFile,
      pilot: file("answers of real, honest people to both pools; they set the population and the cuts"),
      ...planSettings,
      ...formSettings,
    }),
    ...pick(planSettings, checkSettingsSchema.shape),
    check: file("measure this plan's rates again on new people, and leave its bounds"),
    ...idleWhen(({ check }) => check === undefined && NEEDS_CHECK, {
      responses: file(`with ${mention("check")}: real people's answers, to take through the plan`),
    }),
    ...needing(["pilot", "responses"], responseReading),
    withdraw: list("ids", "stop giving these items; answers to them still count"),
    ...needing(["test", "check"], { ruleModule }),
  },
  outputs: {
    out: file("write the plan, for verify and serve"),
    bankOut: file("write the bank with its pools, as CSV"),
  },
  lists: { "Stand-ins": planStandIns },
  about:
    "It [finds the plan](verification.md#2-the-plan), and then measures it on fresh simulated people. The JSON is the plan file itself.",
  fields: {
    "met, advice": "Whether both rates were met, and if not, what would help.",
    "hitRate, falseAlarm, examinees": "The two rates, and the number of simulated people behind each.",
    "authenticItems, enhancedItems":
      "The mean number of verification items for honest and for helped people.",
    worstCase: "For each `overstatement`, the share `confirmed` under the best `strategy` that was found.",
    checkedOn: "The number of real people behind `falseAlarm`, or 0 if it is simulated.",
    observed:
      "With `--responses`: their number (`people`), `retestRate`, mean `items` and `bands`, and the share of the plan's choices for which another item was `substituted`.",
    falsePasses: "The [counts of a pass/fail plan](guarantees.md#passfail-plans).",
    incomplete: "The share who ran out of items before a decision was allowed.",
    bands:
      "The rates by tenth of initial scores, each `from` one score `to` another. The open ends are null.",
    "byGain, stress, comparison":
      "The rates by size of gain, when assumptions fail, and under other methods.",
    "exposure, lengths, initialScores, roc, calibration": "What the report draws.",
    "bounds, eligibility, minItems, maxItems, verifyAbove, verifyPassers, guarantee, initialScore, scoreRegression, reserved, withdrawn":
      "The rules that verification follows.",
    "targets, overall, method, population, design, seed": "What the plan was made from.",
    "format, version, bankHash, testHash":
      "What the file is, and [what it fits](file-formats.md#saved-files).",
  },
  examples: [
    "plan --bank bank.csv --population population.json --initial-length GS=15,AR=15 --out plan.json",
    "plan --bank bank.csv --initial-length 30 --reserve 100 --verify-above 0.5 --bank-out pools.csv --out plan.json",
    "plan --test test.json --max-exposure 0.3 --out plan.json",
    "plan --test test.json --verify-passers --margin 0.5 --pilot pilot.csv --out plan.json",
    "plan --test test.json --form proctored.csv --out plan.json",
    "plan --test test.json --check plan.json --responses answers.csv",
    "plan --test test.json --check plan.json --withdraw V017 --out plan-2.json",
    "plan --stand-in partial --examinees 2000 --compare --report plan.html",
  ],
  isLong: true,
  async run(settings, context): Promise<{ plan: Plan; items: readonly Item[] }> {
    const { standIn, check, withdraw } = settings;
    const { files, work, outputs: { out, bankOut } = {} } = context;
    const builtIn = standIn === undefined ? undefined : planStandIn(standIn);
    const source = await loadSource(settings, context, builtIn);
    const { bank, test, population } = source;
    const defaults = pick(builtIn ?? {}, planSettings);
    const earlier = check === undefined ? undefined : await readPlan(check, source, files);
    const responses = settings.pilot ?? settings.responses;
    const design = earlier?.plan.design ?? test?.design;
    const people = streamRecords({ ...settings, responses }, context, earlier?.bank ?? bank, design);
    const real = responses === undefined ? undefined : { people: await gathered(people), file: responses };
    const { form: _, ...stated } = pick(settings, planSettings);
    const options = { ...work, test, withdrawn: withdraw, ruleModules: ruleModules(settings, files) };
    const making = { population, populationFile: settings.population, pilot: real, onWarning: context.warn };
    const plan = await (earlier
      ? checkPlan(bank, earlier.plan, stated, { ...options, responses: real })
      : makePlan(
          bank,
          { ...defaults, ...stated, form: await loadForm(settings, files) },
          { ...options, ...making },
        ));
    const pooled = bankOfPlan(bank, plan);
    await bankOut?.write(writeBank(pooled));
    await out?.write(savedJson(plan));
    return { plan, items: pooled.items };
  },
  warnings: ({ plan }) => [
    olderPlanNote(plan),
    assumedChangeNote(plan),
    plan.overall &&
      `${mention("overall")} lifts the safeguards: people are decided on few answers, and the ablest honest ones get most of the false alarms`,
    ...plan.advice,
  ],
  json: ({ plan }) => savedJson(plan),
  text: ({ plan }) => planText(plan),
  report: ({ settings, warnings, output: { plan } }, builders) => ({
    // The report states that assumption in its own words.
    report: {
      ...builders.planReport(plan),
      warnings: warnings.filter((text) => text !== assumedChangeNote(plan)),
    },
    seed: settings.seed ?? plan.seed,
    settings: { ...settings, ...builders.planSettings(plan, planHash(plan)), hitRate: plan.targets.hitRate },
  }),
  afterword: ({ settings: { check, standIn } }, { out, json }) => [
    !(out ?? json ?? check ?? standIn) &&
      `This plan was not saved: verify and serve need the file that ${mention("out")} writes.`,
  ],
});
