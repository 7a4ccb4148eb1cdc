import {
  type CalibrationOptions,
  DEFAULT_PRIORS,
  FEWEST_ANSWERS,
  MOST_NODES,
  MOST_PASSES,
  type ResponseMatrix,
} from "@thetakit/calibration/internal";
import { type BankPopulation, type ItemLabels, readItemLabels } from "@thetakit/formats/internal";
import {
  InputError,
  type Item,
  ItemBank,
  itemModels,
  mention,
  quoted,
  quotedList,
  suggestion,
} from "@thetakit/irt-core/internal";
import type { Reading } from "../operation.js";
import { choice, file, list, text, wholeNumber } from "../settings/kinds.js";
import type { Values } from "../settings/setting.js";
import { bankFiles, bankSettings, loadBank } from "./bank.js";
import { loadResponseMatrix } from "./response-matrix.js";
import { answerSettings } from "./responses.js";
import { loadTestFile } from "./source.js";
import { tableFile } from "./tables.js";

const { c } = DEFAULT_PRIORS;
// Every column of the answers is an item, known or new.
const { ignoreUnknown: _, ...answers } = answerSettings;

export const calibrationSettings = {
  ...answers,
  model: list(
    "names",
    `of the new items (default: the known items' commonest, or 2PL): ${itemModels.map(({ name }) => name).join(", ")}. 3PL,GRM gives right/wrong items the first and others the second; q7=2PL names one item's`,
  ),
  group: text(
    "column",
    "estimate each group's mean and SD; without known items, the first group in the file is N(0, 1)",
  ),
  ...omit(bankSettings, "model"),
  bank: bankFiles("known items, which stay fixed and set the scale"),
  test: file(
    "a frozen test in place of the bank: its pretest items are estimated, and the others stay fixed",
  ),
  attributes: file(
    "table of the new items' dimension (their subtest), content, pool and other columns, joined by id",
  ),
  priors: choice(
    ["mild", "none"] as const,
    `mild (default): slopes are normal, with the test's typical slope as mean and SD, and the logit of guessing is N(${c.mean}, SD ${c.sd}); or none`,
  ),
  fewestAnswers: wholeNumber(2, 1_000_000, `drop a new item with fewer answers (default: ${FEWEST_ANSWERS})`),
  nodes: wholeNumber(
    11,
    MOST_NODES,
    "quadrature nodes over ±6 SD (default: 61, or more if the test is precise enough to need them)",
  ),
  mostPasses: wholeNumber(
    1,
    100_000,
    `over the people, after which the run has not converged (default: ${MOST_PASSES})`,
  ),
};

function omit<All extends object, Name extends keyof All>(all: All, name: Name): Omit<All, Name> {
  const { [name]: _, ...rest } = all;
  return rest;
}

type CalibrationValues = Values<typeof calibrationSettings>;

/** The items that stay fixed, and what their file says of the others. */
interface KnownItems {
  readonly items: readonly Item[];
  readonly population?: BankPopulation;
  readonly pretest?: ReadonlyMap<string, ItemLabels>;
}

export interface CalibrationInputs {
  readonly matrix: ResponseMatrix;
  readonly options: CalibrationOptions;
  /** Of each item of the matrix. */
  readonly labels: readonly ItemLabels[];
  /** As the bank of known items states it. */
  readonly statedPopulation?: BankPopulation;
}

async function loadKnownItems(values: CalibrationValues, context: Reading): Promise<KnownItems> {
  const { bank, test: path, drop = [] } = values;
  if (bank !== undefined && path !== undefined)
    throw new InputError(
      `give only one of ${mention("bank")} and ${mention("test")}: each holds the known items`,
    );
  const isKept = ({ id }: Item): boolean => !drop.includes(id);
  if (bank !== undefined) {
    const { bank, population } = await loadBank(
      { ...values, model: undefined, attributes: undefined, drop: undefined },
      context,
    );
    return { items: bank.items.filter(isKept), population };
  }
  if (path === undefined) return { items: [] };
  const { bank: frozen, test } = await loadTestFile(path, context.files);
  const { parseDesign, testsOf } = await import("./saved-files.js");
  const pretest = new Map(
    testsOf(parseDesign(test.design)).flatMap(({ pretest, dimension }) =>
      (pretest?.items ?? []).map((id): [string, ItemLabels] => {
        const item: Item | undefined = frozen.items[frozen.indexOf(id)];
        return [
          id,
          { dimension: item?.dimension ?? dimension, pool: item?.pool, attributes: item?.attributes },
        ];
      }),
    ),
  );
  return {
    items: frozen.items.filter((item) => isKept(item) && !pretest.has(item.id)),
    population: test.population,
    pretest,
  };
}

function modelChoice(
  stated: readonly string[],
  ids: readonly string[],
): Pick<CalibrationOptions, "models" | "modelById"> {
  const pairs = stated
    .filter((part) => part.includes("="))
    .map((part) => part.split(/\s*=\s*(?=[^=]*$)/) as [string, string]);
  const stray = pairs.find(([id]) => !ids.includes(id))?.[0];
  if (stray !== undefined)
    throw new InputError({
      setting: "model",
      problem: `names ${quoted(stray)}, which is no new item${suggestion(stray, ids)}`,
    });
  const models = stated.filter((part) => !part.includes("="));
  return { models: models.length > 0 ? models : undefined, modelById: new Map(pairs) };
}

/** A new item is on the known items' dimension if they have one, and has been seen, so it is not kept for verification. */
async function labelNewItems(
  ids: readonly string[],
  { items, pretest }: KnownItems,
  values: CalibrationValues,
  { files }: Reading,
): Promise<ItemLabels[]> {
  const table =
    values.attributes === undefined
      ? undefined
      : await tableFile("attributes", values.attributes, values, files);
  const stated = table ? await readItemLabels(table, ids) : [];
  const dimensions = [...new Set(items.map(({ dimension }) => dimension))];
  const labels = ids.map((id, k): ItemLabels => {
    const [own, frozen]: (ItemLabels | undefined)[] = [stated[k], pretest?.get(id)];
    return {
      dimension: own?.dimension ?? frozen?.dimension ?? (dimensions.length === 1 ? dimensions[0] : undefined),
      pool: own?.pool ?? frozen?.pool ?? (items.some(({ pool }) => pool) ? "initial" : undefined),
      attributes: { ...frozen?.attributes, ...own?.attributes },
    };
  });
  const allIds = [...items.map(({ id }) => id), ...ids];
  const all = [...items, ...labels];
  const unplaced = allIds.filter((_, k) => all[k].dimension === undefined);
  if (unplaced.length === 0 || unplaced.length === all.length) return labels;
  throw new InputError(
    `some items belong to a subtest, but not ${quotedList(unplaced)}; give each a dimension: a new item in ${mention("attributes")}, a known one in its bank`,
  );
}

/** Reads the answers and any known items. */
export async function loadCalibrationInputs(
  values: CalibrationValues,
  context: Reading,
): Promise<CalibrationInputs> {
  const { model = [], priors, fewestAnswers, nodes, mostPasses } = values;
  const known = await loadKnownItems(values, context);
  const { items } = known;
  const crossLoading = items.filter(({ slopes }) => slopes).map(({ id }) => id);
  if (crossLoading.length > 0)
    throw new InputError(
      `each item must measure one ability, and ${quotedList(crossLoading)} measure several; leave them out with ${mention("drop")}`,
    );
  const bank = items.length > 0 ? new ItemBank(items) : undefined;
  const matrix = await loadResponseMatrix(values, context, { bank, addItems: true });
  const newIds = matrix.itemIds.slice(items.length);
  return {
    matrix,
    options: {
      ...modelChoice(model, newIds),
      ...{ known: items, priors: priors === "none" ? {} : undefined, fewestAnswers, nodes, mostPasses },
    },
    labels: [...items, ...(await labelNewItems(newIds, known, values, context))],
    statedPopulation: known.population,
  };
}
