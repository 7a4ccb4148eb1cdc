import {
  type Audit,
  auditCalibration,
  type BatteryCalibration,
  type CalibratedItem,
  calibrateBattery,
  type GroupEstimate,
  type ItemNote,
} from "@thetakit/calibration/internal";
import { type BankPopulation, savedJson, writeBank } from "@thetakit/formats/internal";
import { InputError, ItemBank, mention, quotedList } from "@thetakit/irt-core/internal";
import { auditFinding, counted, decimal, type TextBlock } from "@thetakit/report/internal";
import { type CalibrationInputs, calibrationSettings, loadCalibrationInputs } from "../inputs/calibration.js";
import { defineOperation } from "../operation.js";
import { file, list } from "../settings/kinds.js";

export interface CalibrateOutput extends Audit {
  readonly repaired: readonly ItemNote[];
  readonly groups: readonly (GroupEstimate & { readonly dimension?: string })[];
  readonly population?: BatteryCalibration["population"];
  readonly people: number;
  readonly logLikelihood: number;
  readonly converged: boolean;
  readonly passes: number;
  readonly nodes: number;
  readonly priors: string;
}

function refuseUnconverged({ subtests }: BatteryCalibration, hasPriors: boolean): void {
  const failed = subtests.find(({ converged }) => !converged);
  if (!failed) return;
  const remedies = [
    !hasPriors && "use the default priors",
    `choose a simpler ${mention("model")}`,
    `leave items out with ${mention("drop")}`,
    `raise ${mention("mostPasses")}`,
  ];
  throw new InputError(
    `the calibration did not converge in ${failed.passes} passes, so no bank was written; ${failed.unsettled} was furthest from settling. You can ${remedies.filter(Boolean).join(", or ")}`,
  );
}

/** The items of all subtests, in the order of the bank and then the answers. */
function labelledItems(
  { subtests }: BatteryCalibration,
  { matrix, labels }: CalibrationInputs,
): CalibratedItem[] {
  const byId = new Map(subtests.flatMap(({ items }) => items.map((item) => [item.id, item] as const)));
  return matrix.itemIds.flatMap((id, k) => {
    const item = byId.get(id);
    const { pool, attributes = {} } = labels[k];
    return item ? { ...item, ...(pool && { pool }), attributes } : [];
  });
}

/** The population that the known items came with stays the bank's default prior. */
function bankText(items: readonly CalibratedItem[], stated?: BankPopulation): string {
  const bank = new ItemBank(items);
  const places = bank.dimensions.map((name) =>
    bank.dimensions.length > 1 ? (stated?.dimensions.indexOf(name) ?? -1) : 0,
  );
  if (!stated) return writeBank(bank);
  return writeBank(bank, {
    dimensions: bank.dimensions,
    mean: places.map((i) => stated.mean[i] ?? 0),
    covariance: places.map((i) => places.map((j) => stated.covariance[i]?.[j] ?? 1)),
  });
}

async function populationText({ population, withheld }: BatteryCalibration): Promise<string> {
  if (!population) throw new InputError(`no population can be written: ${withheld}`);
  const { POPULATION_FORMAT: format, POPULATION_VERSION: version } = await import("../inputs/saved-files.js");
  return savedJson({ format, version, ...population });
}

function noteWarning({ id, reason, likelyKey }: ItemNote, action: string): string {
  return `item "${id}" was ${action}, for ${reason}${likelyKey === undefined ? "" : `. Choice ${likelyKey} looks like its true key`}`;
}

function itemWarnings({ items, dropped, repaired }: CalibrateOutput): string[] {
  return [
    ...dropped.map((note) => noteWarning(note, "dropped")),
    ...repaired.map((note) => noteWarning(note, "repaired")),
    ...items
      .filter(({ likelyKey }) => likelyKey !== undefined)
      .map(
        ({ id, likelyKey }) =>
          `item "${id}" is in the bank, but choice ${likelyKey} goes with ability better than its key`,
      ),
  ];
}

function calibrationText(output: CalibrateOutput): TextBlock[] {
  const { items, dropped, groups, people, logLikelihood, passes, priors } = output;
  const fixed = items.filter((item) => item.fixed).length;
  const rows = groups.map(({ dimension, name, people, mean, sd, se }) => ({
    dimension,
    group: name,
    people: String(people),
    mean: decimal(mean, 3),
    "SE of mean": se?.mean ? decimal(se.mean, 3) : undefined,
    SD: decimal(sd, 3),
  }));
  return [
    `Calibrated ${counted(items.length - fixed, "item")} on ${counted(people, "person", "people")}, with ${fixed} held fixed and ${dropped.length} dropped. ` +
      `The log-likelihood is ${decimal(logLikelihood, 2)}, after ${passes} passes; priors: ${priors}.`,
    { title: "Abilities", rows },
    auditFinding(output),
  ];
}

export default defineOperation({
  settings: {
    ...calibrationSettings,
    curves: list("ids", "items whose curves the report draws, beside those that need a look"),
  },
  outputs: {
    out: file("write the bank, with standard errors and any known items, as CSV"),
    populationOut: file("write the mean and covariance of all these people's abilities, as JSON"),
  },
  examples: [
    "calibrate --responses answers.csv --model 2PL --out bank.csv",
    "calibrate --responses choices.csv --key key.csv --model 3PL --out bank.csv",
    "calibrate --test test.json --responses sessions.csv --out bank-2.csv",
    "calibrate --responses battery.csv --attributes subtests.csv --out bank.csv --population-out population.json",
  ],
  about:
    "Estimates item parameters and their standard errors by marginal maximum likelihood. Without known items, ability is N(0, 1) and D is 1. A run that does not converge is an error, and writes nothing.",
  fields: {
    items:
      "The items of `bank --json`, known ones first and then in the file's order, with `se` (standard errors, by parameter), `people` (how many answered) and `fixed` (whether it was known).",
    "items[].fit":
      "`meanScore` as a share of the highest, the `itemRest` correlation, the `rmsd` between the observed and expected curves, and two tests with `chiSquare`, `df` and `p`: `residual`, and on a fixed form `sX2`. Each is null where it cannot be had.",
    "items[].flags, items[].likelyKey":
      "Reasons to look at it: `distractor`, `misfit`, `weak`, `dependent`, `easy`, `hard`; and any wrong choice that goes with ability better than the key.",
    "items[].bands, items[].choices":
      "Its curves: the `observed` and `expected` score in each band of `ability`, and each choice's `share`, `correlation` with ability and `shares` by band. Dropped items have these and `fit` too.",
    analysis:
      "For each subtest, its `reliability`, its `dependentPairs` of items and, if nearly everyone answered the same items, their `form` with Cronbach's `alpha`.",
    "dropped, repaired":
      "Items left out of the bank, and items with an empty category: `id`, `reason` and, from raw choices, any `likelyKey`.",
    groups: "Each group's `name`, `people`, `mean`, `sd` and their `se`; in a battery, for each `dimension`.",
    population: "The `dimensions`, `mean` and `covariance` of all the people together.",
    "people, logLikelihood":
      "How many people had answers, and the marginal log-likelihood of the items kept, without priors. A battery's is the sum over its subtests.",
    "converged, passes, nodes, priors":
      "How the run went: its passes over the people, its quadrature nodes, and the priors used.",
  },
  isLong: true,
  async run(settings, context): Promise<CalibrateOutput> {
    const { priors = "mild" } = settings;
    const inputs = await loadCalibrationInputs(settings, context);
    const { matrix, labels, options } = inputs;
    const strays = settings.curves?.filter((id) => !matrix.itemIds.includes(id)) ?? [];
    if (strays.length > 0)
      throw new InputError({ setting: "curves", problem: `names what is no item: ${quotedList(strays)}` });
    const dimensions = labels.map(({ dimension }) => dimension);
    const battery = await calibrateBattery(matrix, dimensions, options, context.work);
    refuseUnconverged(battery, priors !== "none");
    const { subtests, population, withheld } = battery;
    const items = labelledItems(battery, inputs);
    await context.outputs?.populationOut?.write(await populationText(battery));
    await context.outputs?.out?.write(bankText(items, inputs.statedPopulation));
    if (withheld) context.warn(withheld);
    return {
      ...(await auditCalibration(matrix, battery, items, context.work)),
      repaired: subtests.flatMap(({ repaired }) => repaired),
      groups: subtests.flatMap(({ groups, dimension }) => groups.map((group) => ({ ...group, dimension }))),
      population,
      people: matrix.groups.length,
      logLikelihood: subtests.reduce((sum, { logLikelihood }) => sum + logLikelihood, 0),
      converged: true,
      passes: subtests.reduce((sum, { passes }) => sum + passes, 0),
      nodes: Math.max(...subtests.map(({ nodes }) => nodes)),
      priors,
    };
  },
  warnings: itemWarnings,
  json: (output) => ({
    ...output,
    items: output.items.map((item) => ({ ...item, content: item.attributes.content })),
  }),
  text: calibrationText,
  report({ output, settings, warnings }, { calibrationReport }) {
    // The report's tables say these.
    const told = new Set(itemWarnings(output));
    const report = calibrationReport(output, settings.curves);
    return { report: { ...report, warnings: warnings.filter((warning) => !told.has(warning)) } };
  },
});
