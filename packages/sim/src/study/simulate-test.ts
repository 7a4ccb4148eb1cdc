import { checkAgainst, type FrozenTest, parseDesign, savedDesign, testsOf } from "@thetakit/engine/internal";
import { marginal } from "@thetakit/estimation/internal";
import { ItemBank, ruleText } from "@thetakit/irt-core/internal";
import { type PlantingSettings, plantingSchema } from "../planting/settings.js";
import { type StudySettings, studySettingsSchema } from "./settings.js";
import { type RuleResult, type SimulationOptions, simulateDesigns } from "./simulate.js";

const WHO_IS_TESTED = { mean: true, sd: true, seed: true, examinees: true, abilityGrid: true } as const;

/** Gives a frozen test as it is given live: tuned as it is, without its withdrawn items, and by default to its own population. */
export async function simulateTest(
  test: FrozenTest,
  stated: Pick<StudySettings, keyof typeof WHO_IS_TESTED> & PlantingSettings = {},
  options: SimulationOptions = {},
): Promise<RuleResult[]> {
  const people = checkAgainst(studySettingsSchema.pick(WHO_IS_TESTED).extend(plantingSchema.shape), stated);
  const design = parseDesign(savedDesign(test));
  const rule = [...new Set(testsOf(design).map((part) => ruleText(part.rule)))].join(" and ");
  const dimension = design.kind === "single" ? design.dimension : undefined;
  const own = test.population;
  // A mean or an SD that is stated alone leaves the other as the test has it.
  const moments = own?.mean.length === 1 && marginal(own, 0);
  const isRestated = (people.mean ?? people.sd) !== undefined;
  return simulateDesigns(
    ItemBank.of(test.items),
    { seed: test.seed, ...(isRestated && !options.population && moments), ...people, dimension },
    [{ rule, design }],
    { ...options, population: options.population ?? (isRestated ? undefined : own) },
    test.withdrawn,
  );
}
