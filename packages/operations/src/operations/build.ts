import { type FrozenTest, freezeTest, loadTest, testHash } from "@thetakit/engine";
import { savedJson } from "@thetakit/formats/internal";
import { InputError, mention } from "@thetakit/irt-core";
import { buildDesigns, loadOwnRules, statedPopulation } from "@thetakit/sim/internal";
import { bankSettings } from "../inputs/bank.js";
import { designSettings, loadDesign, loadStudyData, methodLists, studySettings } from "../inputs/design.js";
import { reportingSettings } from "../inputs/reporting.js";
import { loadSource, populationFile } from "../inputs/source.js";
import { type Condition, defineOperation } from "../operation.js";
import { file, text } from "../settings/kinds.js";
import { pick, type Values } from "../settings/setting.js";
import simulate from "./simulate.js";

const buildSettings = {
  ...bankSettings,
  population: populationFile,
  ...designSettings,
  ...studySettings,
  ...reportingSettings,
  condition: text("name", "which of the study's conditions to freeze"),
};

function chosen(
  conditions: readonly Condition<typeof buildSettings>[],
  name?: string,
): Values<typeof buildSettings> {
  if (name !== undefined && conditions[0].name === "" && conditions.length === 1)
    throw new InputError({
      setting: "condition",
      problem: "has no effect without a study file that has conditions",
    });
  const matching = conditions.filter((condition) => name === undefined || condition.name === name);
  if (matching.length !== 1) {
    const names = conditions.map((condition) => `"${condition.name}"`).join(", ");
    throw new InputError(
      `a test is one design: choose one of the study's conditions with ${mention("condition")}: ${names}`,
    );
  }
  const { rule = [] } = matching[0].settings;
  if (rule.length > 1)
    throw new InputError(`a test is one design: choose one of ${rule.join(", ")} with ${mention("rule")}`);
  return pick(matching[0].settings, buildSettings);
}

export default defineOperation({
  settings: buildSettings,
  outputs: {
    out: {
      ...file("where to write the test; it holds the item parameters, so keep it secret"),
      isRequired: true,
    },
  },
  lists: methodLists,
  about:
    "It [freezes one design](going-live.md#freeze-a-design), with its bank and tuned parameters. Of `--abilities` it keeps the mean and covariance, for `plan --test`. The file holds the item parameters, so keep it secret.",
  examples: [
    "build --bank bank.csv --rule priced:max-exposure=0.25 --length 20 --out test.json",
    "build --bank bank.csv --form forms.csv --form-id 2 --out test.json",
    "build --bank bank.csv --length 20 --report-scale mean=500,sd=100 --levels Pass=550 --out test.json",
    "build study.yaml --rule nn --out test.json",
  ],
  takesConditions: true,
  takesStudyOf: simulate,
  isLong: true,
  async run({ condition }, context): Promise<{ test: FrozenTest; file?: string }> {
    const { conditions, files, work, outputs: { out } = {} } = context;
    const values = chosen(conditions, condition);
    const settings = await loadDesign(values, files);
    const source = await loadSource(values, context);
    const { bank } = source;
    const data = await loadStudyData(values, files, source);
    const [design] = await buildDesigns(bank, settings, { ...data, ...work });
    const test = freezeTest(bank, design, {
      seed: settings.seed,
      population: statedPopulation(bank, settings, data),
      reportScale: values.reportScale,
      levels: values.levels,
    });
    // What is written must load.
    await loadTest(test, { rules: await loadOwnRules(data.ruleModules) });
    await out?.write(savedJson(test));
    return { test, file: out?.name };
  },
  text: ({ test, file }) => [
    `Wrote ${file}: test ${testHash(test).slice(0, 12)}, with a bank of ${test.items.length} items.`,
  ],
});
