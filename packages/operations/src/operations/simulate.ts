import { DEFAULT_SEED } from "@thetakit/engine/internal";
import { exposureCsv, personResultsCsv, studyCsv } from "@thetakit/formats/internal";
import { mention } from "@thetakit/irt-core/internal";
import { type ConditionResults, capHeld, conditionText } from "@thetakit/report/internal";
import { exposureControls, rules } from "@thetakit/selection/internal";
import {
  DEFAULT_SWEEP_POINTS,
  type RuleResult,
  type SweepOptions,
  simulate,
  simulateTest,
  studySettingsSchema,
  sweep,
} from "@thetakit/sim/internal";
import { bankFiles, readStatedBank } from "../inputs/bank.js";
import { designSettings, loadDesign, loadStudyData, methodLists, studySettings } from "../inputs/design.js";
import { plantingSettings, responseOutputs, responseWriter } from "../inputs/planting.js";
import { answerSettings, gathered, streamAnswers } from "../inputs/responses.js";
import { loadSource, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { file, toggle, wholeNumber } from "../settings/kinds.js";
import { idleWhen } from "../settings/setting.js";

const NOTABLE_AT_BOUND = 0.05;

export interface SimulatedCondition extends ConditionResults {
  readonly byAbility: boolean;
}

/** Each rule's result, with the name of its condition if the study has several. */
function rowsOf(conditions: readonly ConditionResults[]): (RuleResult & { condition?: string })[] {
  return conditions.flatMap(({ name, results }) =>
    results.map((result) => ({ condition: name || undefined, ...result })),
  );
}

const { examinees, abilityGrid } = studySettingsSchema.shape;
const IS_FROZEN = `cannot change a frozen test; to try another design, name the test's file with ${mention("bank")}`;

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...idleWhen(({ test }) => test !== undefined && IS_FROZEN, {
      ...designSettings,
      sweep: toggle("trace each rule's precision against overlap, by tightening its limit step by step"),
      ...idleWhen((values) => values.sweep === false && `has no effect without ${mention("sweep")}`, {
        sweepPoints: wholeNumber(2, 50, `points on each of those curves (default: ${DEFAULT_SWEEP_POINTS})`),
      }),
    }),
    ...studySettings,
    ...fromSchema({ examinees, abilityGrid }, { abilityGrid: { isList: true } }),
    ...plantingSettings,
    ...answerSettings,
    responses: file("replay these real answers in place of simulated ones"),
    ...idleWhen(
      ({ responses }) =>
        responses !== undefined && `has no effect: ${mention("responses")} gives the answers`,
      {
        trueBank: bankFiles(
          "people answer by this bank's parameters, while the test selects and scores by its own",
        ),
      },
    ),
    byAbility: toggle("also print bias, RMSE and exposure by ability"),
  },
  outputs: {
    peopleOut: file("write each person's test as CSV"),
    itemsOut: file("write each item's exposure as CSV"),
    ...responseOutputs,
  },
  lists: methodLists,
  about:
    "It [compares rules](choosing-a-rule.md) on simulated people, or replays real answers. A frozen test is given as it is given live: tuned as it is, without its withdrawn items, and with its own seed and population unless you state others.",
  fields: {
    results: "One for each rule and condition, with the fields below.",
    "rule, condition, curve, examinees": "What was run, and on how many people.",
    "mse, rmse, bias, correlation":
      "Scores against true abilities. A replay compares them with each person's score from all their answers.",
    meanReportedSe: "The mean standard error that the test reported.",
    coverage: "The share of people whose ability is within 1.96 reported standard errors of their score.",
    usesTrueBank: "True with `--true-bank`.",
    atBound: "How many scores are at an end of the range of estimates.",
    mseByStage: "The MSE after 1, 2, … items. Someone whose test has ended keeps their final score.",
    "meanLength, lengths": "The mean number of scored items, and how many people got 0, 1, 2, … of them.",
    stopReasons: "How many tests ended for each [reason](test-designs.md#stopping).",
    "overlap, maxExposure, chiSquare": "[How evenly the bank is used](choosing-a-rule.md#compare-rules).",
    "likeOverlap, likeMaxExposure":
      "Overlap and the highest exposure among people in the same tenth of true ability.",
    "passages, maxPassageExposure":
      "The exposure of each [passage](content.md#passages), and the highest among those that a test can do without.",
    "unused, exposure": "How many items nobody got, and the share of people who got each item.",
    klIndex:
      "The Kullback-Leibler divergence of the difficulties given from the bank's, over tenths of the bank.",
    byAbility: "Error, length and exposure in bands of true ability.",
    classification:
      "With `--cut`: `accuracy`, `falsePass` among people below the cut, and `falseFail` among the rest. A rate is null if nobody is on its side.",
    leak: "With `--leak`, [what it gave](monitoring.md#plant-a-leak) the `peopleWhoKnew`: the mean `knownItems` that they met, the `inflation` of their scores and, with `--cut`, their `passGain`.",
    "shares, blueprintMet": "How far [content constraints](content.md) were met.",
    dimensions: "Each dimension's errors, when the figures above are the composite's.",
  },
  examples: [
    "simulate --bank bank.csv --rule mfi,nn,a-stratified:strata=8 --length 20",
    "simulate --bank bank.csv --length 40 --max-se 0.3 --estimator eap --by-ability",
    "simulate --bank bank.csv --length 12 --responses answers.csv --people-out people.csv",
    "simulate --bank bank.csv --rule priced,mfi,mfi+priority,nn --length 20 --sweep --report curves.html",
    "simulate --bank calibrated.csv --true-bank true.csv --rule mfi --length 20",
    "simulate --test test.json --mean 0.5",
    "simulate --bank bank.csv --length 20 --leak M012,M345 --leak-from 5000 --timed --responses-out leak.csv",
    "simulate study.yaml --out results.csv --report study.html",
  ],
  takesConditions: true,
  isLong: true,
  async run(_first, context): Promise<SimulatedCondition[]> {
    const { conditions, files, work, outputs: { peopleOut, itemsOut } = {} } = context;
    // A faulty blueprint is refused before any long work.
    const designs = [];
    for (const { settings } of conditions) designs.push(await loadDesign(settings, files));
    const peopleCsv = personResultsCsv(
      conditions.some(({ settings: { leak, copiers, extraTime } }) => leak ?? copiers ?? extraTime),
    );
    const simulated: SimulatedCondition[] = [];
    for (const [k, { name, settings }] of conditions.entries()) {
      const source = await loadSource(settings, context);
      const { bank, test } = source;
      const { trueBank, scale, prefixIds } = settings;
      const isReplay = settings.responses !== undefined;
      const isSweep = settings.sweep ?? settings.sweepPoints !== undefined;
      const options: SweepOptions = {
        // A frozen test's own population is the default, which a stated mean or SD replaces.
        ...(await loadStudyData(
          settings,
          files,
          test && settings.population === undefined ? { bank } : source,
        )),
        records: isReplay ? await gathered(streamAnswers(settings, context, bank, test?.design)) : undefined,
        trueBank:
          trueBank === undefined
            ? undefined
            : (await readStatedBank({ bank: trueBank, scale, prefixIds }, files)).bank,
        points: settings.sweepPoints,
        runner: work?.runner,
        onProgress: (label, done, total) =>
          work?.onProgress?.(name ? `${name}: ${label}` : label, done, total),
        onPeople: peopleOut && ((people) => peopleOut.write(peopleCsv(people, name || undefined))),
        onResponses: responseWriter(bank, { seed: test?.seed, ...designs[k], isSweep }, context),
      };
      const study = isSweep ? sweep : simulate;
      const results = await (test
        ? simulateTest(test, designs[k], options)
        : study(bank, designs[k], options));
      if (isSweep && results.length <= new Set(designs[k].rule ?? [""]).size)
        context.warn(
          `${mention("sweep")} traced nothing: each rule has a limit of its own already, or uses the bank nearly evenly. Leave out a rule's limit to trace it`,
        );
      const unscored = (options.records?.length ?? 0) - Math.min(...results.map((one) => one.examinees));
      if (unscored > 0)
        context.warn(
          `${unscored} of the ${options.records?.length} people in ${settings.responses} answered no item that this test gave them, and are left out`,
        );
      const byAbility = settings.byAbility ?? settings.abilityGrid !== undefined;
      const shown = { seed: test?.seed ?? DEFAULT_SEED, ...settings, ...designs[k] };
      simulated.push({ name, results, settings: shown, isReplay, byAbility });
    }
    await itemsOut?.write(exposureCsv(rowsOf(simulated)));
    return simulated;
  },
  warnings: (conditions) => [
    rowsOf(conditions).some((result) => capHeld(result) === false) &&
      "a cap on exposure did not hold. A cap is tuned on the whole population, and people of like ability, or of another population, can pass it; with the option bands=10, priced and sympson-hetter hold it in each tenth of the population that they were tuned for",
    rowsOf(conditions).some(({ stopReasons }) => stopReasons["no-items"]) &&
      "some tests ended early because no items were left",
    rowsOf(conditions).some(({ atBound, examinees }) => atBound > NOTABLE_AT_BOUND * examinees) &&
      `many scores are at an end of the range of estimates, which distorts bias and MSE; see ${mention("range")}`,
  ],
  json: (conditions) => ({ results: rowsOf(conditions) }),
  csv: (conditions) => studyCsv(rowsOf(conditions)),
  text: (conditions) => conditions.flatMap((condition) => conditionText(condition, condition.byAbility)),
  report: ({ output }, { studyReport, sharedSettings }) => ({
    report: studyReport(output, [...rules, ...exposureControls]),
    settings: sharedSettings(output),
  }),
});
