import { type Blueprint, classifiers, hasEarlyStop } from "@thetakit/engine/internal";
import { estimators } from "@thetakit/estimation/internal";
import { readAbilities, readBlueprint, withPassageAttributes } from "@thetakit/formats/internal";
import { InputError, mention } from "@thetakit/irt-core/internal";
import { exposureControls, type MethodDefinition, methodOptions, rules } from "@thetakit/selection/internal";
import {
  designSettingsSchema,
  type StudyData,
  type StudySettings,
  studySettingsSchema,
} from "@thetakit/sim/internal";
import type { Files } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { file } from "../settings/kinds.js";
import { pick, type Setting, type Values } from "../settings/setting.js";
import { formSettings, loadForm } from "./form.js";
import { ruleModule, ruleModules, type Source } from "./source.js";
import { tableFile, type tableSettings } from "./tables.js";

function placed<Stated>(blueprint: Stated, place: (path: string) => string): Stated | string {
  return typeof blueprint === "string" ? place(blueprint) : blueprint;
}

const LIST = { isList: true };
const { mean, sd, seed, ...ofTheTest } = fromSchema(designSettingsSchema.shape, {
  ...{ rule: LIST, firstItem: LIST, pretest: LIST, shares: LIST, weights: LIST },
  minLength: {
    whyIdle: (values) =>
      !(hasEarlyStop(values) || values.subtests) &&
      `has no effect without a rule that ends tests early, such as ${mention("maxSe")} or ${mention("classify")}`,
  },
  blueprint: { locate: placed },
  subtests: {
    locate(subtests, place): typeof subtests {
      for (const own of Object.values(subtests)) own.blueprint &&= placed(own.blueprint, place);
      return subtests;
    },
  },
});

/** `plan` has a setting of this name, so people try it here too. */
const maxExposure: Setting<never> = {
  value: "rate",
  parse(rate): never {
    throw new InputError(
      `is part of the rule, as in priced:max-exposure=${rate} or mfi+sympson-hetter:max-exposure=${rate}`,
    );
  },
};

/** What a frozen test holds. */
export const designSettings = {
  ...ofTheTest,
  ...formSettings,
  passageAttributes: file("table of the passages' attributes, for a blueprint"),
  maxExposure,
};

/** Who is tested, and so for whom a rule is tuned. */
export const studySettings = {
  mean,
  sd,
  abilities: file("table of the people's abilities, a column for each dimension"),
  seed,
  ruleModule,
};

function withOptions(registry: readonly MethodDefinition[]): { name: string; description: string }[] {
  return registry.flatMap((method) => [
    method,
    ...methodOptions(method).map(({ name, description }) => ({
      name: `  :${name}=`,
      description: `  ${description}`,
    })),
  ]);
}

/** Every method that a design can name. */
export const methodLists = {
  "Rules, with options as in a-stratified:strata=8": withOptions(rules),
  "Exposure controls, added to any rule as in nn+sympson-hetter:max-exposure=0.2":
    withOptions(exposureControls),
  Estimators: withOptions(estimators),
  [`Rules for ${mention("classify")}`]: withOptions(classifiers),
};

type StudyValues = Values<typeof designSettings & typeof studySettings & typeof tableSettings>;

/** The settings that the library takes, with the content of each blueprint that they name as a file. */
export async function loadDesign(values: StudyValues, files: Files): Promise<StudySettings> {
  const { passageAttributes } = values;
  const { form: _, ...stated } = pick(values, studySettingsSchema.shape);
  const form = await loadForm(values, files);
  const settings: StudySettings = { ...structuredClone(stated), ...(form && { form }) };
  const tests = [settings, ...Object.values(settings.subtests ?? {})];
  if (passageAttributes !== undefined && !tests.some(({ blueprint }) => blueprint))
    throw new InputError({
      setting: "passageAttributes",
      problem: `has no effect without ${mention("blueprint")}`,
    });
  const load = async (stated: Blueprint | string, isOfSubtest: boolean): Promise<Blueprint> => {
    const blueprint =
      typeof stated === "string"
        ? await readBlueprint(await tableFile("blueprint", stated, values, files))
        : stated;
    if (passageAttributes === undefined || (isOfSubtest && !blueprint.passages)) return blueprint;
    return withPassageAttributes(
      blueprint,
      await tableFile("passageAttributes", passageAttributes, values, files),
    );
  };
  for (const test of tests)
    if (test.blueprint !== undefined) test.blueprint = await load(test.blueprint, test !== settings);
  return settings;
}

export async function loadStudyData(
  values: StudyValues,
  files: Files,
  { bank, population, bankPopulation }: Source,
): Promise<StudyData> {
  const table =
    values.abilities === undefined
      ? undefined
      : await tableFile("abilities", values.abilities, values, files);
  return {
    population: population === bankPopulation ? undefined : population,
    bankPopulation,
    abilities: table && (await readAbilities(table, bank)),
    ruleModules: ruleModules(values, files),
  };
}
