import {
  checkAgainst,
  DEFAULT_SEED,
  indexItems,
  prepareDesign,
  type WrittenDesign,
  writeDesign,
} from "@thetakit/engine/internal";
import { InputError, type ItemBank, type ResponseColumns } from "@thetakit/irt-core";
import { Runner, type RunOptions } from "@thetakit/jobs";
import { type StudyFigures, StudyTally } from "../metrics/study-tally.js";
import { type LeakFigures, LeakTally } from "../planting/leak-tally.js";
import { plantingOf } from "../planting/planting.js";
import { responseColumns } from "../planting/simulated-responses.js";
import type { StudyLog } from "../simulation/give-tests.js";
import { loadOwnRules } from "../simulation/own-rules.js";
import { testsJob } from "../simulation/tests-job.js";
import { type NamedDesign, tuneDesigns } from "../simulation/tuning.js";
import { designsOf } from "./designs.js";
import { type PersonResult, personResults } from "./person-results.js";
import { type DesignSettings, type StudySettings, studySettingsSchema } from "./settings.js";
import { abilityTenths, bandCentres, studyPeople } from "./study-people.js";
import { type StudyData, studyPopulation } from "./study-population.js";
import { trueItemsOf } from "./true-bank.js";

export interface RuleResult extends StudyFigures {
  /** As the settings wrote it. */
  readonly rule: string;
  /** Set if people answered by the parameters of `trueBank`. */
  readonly usesTrueBank?: boolean;
  readonly leak?: LeakFigures;
}

export interface SimulationOptions extends RunOptions, StudyData {
  /** The bank's items, by id, with the parameters that simulated people answer by. The test knows only the bank's. */
  readonly trueBank?: ItemBank;
  /** Receives every person's result, in order, a batch at a time. */
  readonly onPeople?: (results: PersonResult[]) => void | Promise<void>;
  /** The same as flat arrays, with the estimate after each answer. `from` counts the people before the batch. */
  readonly onLog?: (rule: string, log: StudyLog, from: number) => void;
  /** Receives simulated people's answers as they would be read from a file, pretest answers included, and the ids of the items. */
  readonly onResponses?: (columns: ResponseColumns, itemIds: readonly string[]) => void | Promise<void>;
}

export function tunedDesigns(
  bank: ItemBank,
  settings: DesignSettings,
  options: RunOptions & StudyData,
  skipsUnreachable = false,
): Promise<NamedDesign[]> {
  const { seed = DEFAULT_SEED } = settings;
  const population = studyPopulation(bank, settings, options);
  const tuning = { population: population.source, seed, ruleModules: options.ruleModules, skipsUnreachable };
  return tuneDesigns(bank, designsOf(bank, settings, population), tuning, options);
}

/** A design for each rule of the settings, tuned where it needs to be, and ready for live use. */
export async function buildDesigns(
  bank: ItemBank,
  settings: DesignSettings,
  options: RunOptions & StudyData = {},
): Promise<WrittenDesign[]> {
  return (await tunedDesigns(bank, settings, options)).map(({ design }) => writeDesign(design));
}

/** Runs each rule on the same people. */
export async function simulate(
  bank: ItemBank,
  stated: StudySettings,
  options: SimulationOptions = {},
): Promise<RuleResult[]> {
  const settings = checkAgainst(studySettingsSchema, stated);
  return simulateDesigns(bank, settings, await tunedDesigns(bank, settings, options), options);
}

/** The designs must be tuned. The settings say only who takes them. */
export async function simulateDesigns(
  bank: ItemBank,
  settings: StudySettings,
  designs: readonly NamedDesign[],
  options: SimulationOptions,
  withdrawnIds: readonly string[] = [],
): Promise<RuleResult[]> {
  const { runner = new Runner(), onProgress, onPeople, onResponses, ruleModules } = options;
  const { seed = DEFAULT_SEED } = settings;
  const { normal } = studyPopulation(bank, settings, options);
  const rules = await loadOwnRules(ruleModules);
  // Preparing every design first refuses a bad one before any is simulated.
  const runs = await Promise.all(designs.map(({ design }) => prepareDesign(bank, design, { seed, rules })));
  const { people, count } = studyPeople(runs[0], designs[0].design, settings, options, normal);
  const withdrawn = indexItems(runs[0].catalogue, withdrawnIds, "withdrawn");
  const planting = plantingOf(bank, settings, { people, count }, onResponses !== undefined);
  const trueItems = options.trueBank && trueItemsOf(bank, options.trueBank);
  const results: RuleResult[] = [];
  for (const [k, { rule, design }] of designs.entries()) {
    const tally = new StudyTally(
      runs[k],
      bandCentres(runs[k], normal, settings.abilityGrid),
      abilityTenths(runs[k], people, count),
    );
    const leak = settings.leak && new LeakTally(runs[k].cut !== undefined);
    await runner.mapChunks(
      testsJob,
      { items: bank.items, trueItems, design, people, seed, ruleModules, withdrawn, planting },
      count,
      (log, chunk) => {
        tally.add(log);
        leak?.add(log);
        options.onLog?.(rule, log, chunk.from);
        onProgress?.(rule, k * count + chunk.from + chunk.count, designs.length * count);
        const passPeople = (): void | Promise<void> =>
          onPeople?.(personResults(bank, rule, people, log, chunk.from));
        if (!onResponses) return passPeople();
        const columns = responseColumns(bank, log.sittings ?? [], chunk.from, settings);
        return Promise.resolve(onResponses(columns, runs[k].catalogue.ids)).then(passPeople);
      },
    );
    if (tally.examinees === 0) throw new InputError("nobody has answered any item that this test can give");
    results.push({
      rule,
      ...tally.figures(),
      ...(trueItems && { usesTrueBank: true }),
      ...(leak && { leak: leak.figures() }),
    });
  }
  return results;
}
