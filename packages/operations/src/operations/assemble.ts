import {
  assembleForms,
  PARALLEL,
  resolveShares,
  sharesAsConstraints,
  TARGET_TOLERANCE,
  type TargetPoint,
  type TestOutline,
} from "@thetakit/assembly/internal";
import { marginal } from "@thetakit/estimation/internal";
import { formsCsv } from "@thetakit/formats/internal";
import { InputError, type ItemBank, LARGEST_ABILITY, mention } from "@thetakit/irt-core/internal";
import { type FormsResult, formsText, percent } from "@thetakit/report/internal";
import { designsOf, studyPopulation } from "@thetakit/sim/internal";
import { bankSettings } from "../inputs/bank.js";
import { designSettings, loadDesign, studySettings } from "../inputs/design.js";
import { loadSource } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { choice, numberOf, parsed, wholeNumber } from "../settings/kinds.js";
import { describeForms } from "./assemble/describe.js";

const MOST_FORMS = 50;
const LONGEST_FORM = 500;
const MOST_TARGET_POINTS = 41;
const POOLS = ["initial", "verification"] as const;

function targetOf(text: string): TargetPoint[] | undefined {
  const pairs = text.split(",").map((part) => part.split("=").map(numberOf));
  const isSound = ([ability, information, ...rest]: number[]): boolean =>
    rest.length === 0 && Math.abs(ability) <= LARGEST_ABILITY && information >= 0.01 && information <= 1e6;
  const abilities = new Set(pairs.map(([ability]) => ability));
  if (!pairs.every(isSound) || abilities.size < pairs.length || pairs.length > MOST_TARGET_POINTS)
    return undefined;
  return pairs
    .map(([ability, information]) => ({ ability, information }))
    .sort((one, other) => one.ability - other.ability);
}

function candidatesOf(bank: ItemBank, pool: (typeof POOLS)[number], dimension: number): Int32Array {
  const own = bank
    .pool(pool)
    .filter((item) => bank.loadings[item].every((each) => each.dimension === dimension));
  if (own.length > 0) return Int32Array.from(own);
  throw new InputError(
    `the bank has no items for this form in its ${pool} pool; \`thetakit bank\` can set some aside`,
  );
}

const { blueprint, passageAttributes, shares, shareBy, dimension } = designSettings;

export default defineOperation({
  settings: {
    ...bankSettings,
    length: wholeNumber(1, LONGEST_FORM, "items in each form (default: the blueprint's count of all items)"),
    forms: wholeNumber(1, MOST_FORMS, "parallel forms to assemble (default: 1)"),
    target: {
      ...parsed(
        "ability=information,…",
        "the information that each form should have, as in -1=6,0=8,1=6 (default: the most precise forms for the population)",
        `up to ${MOST_TARGET_POINTS} different abilities, each with its information, as in -1=6,0=8,1=6`,
        targetOf,
      ),
      isList: true,
    },
    ...{ blueprint, passageAttributes, shares, shareBy, dimension },
    pool: choice(POOLS, "draw on the initial pool, which is the default, or the verification pool"),
    mean: studySettings.mean,
    sd: studySettings.sd,
  },
  examples: [
    "assemble --bank bank.csv --length 30 --forms 3 --blueprint blueprint.yaml --out forms.csv",
    "assemble --bank bank.csv --length 20 --target -1=6,0=8,1=6 --report form.html",
    "assemble --bank pools.csv --pool verification --length 20 --out proctored.csv",
  ],
  fields: {
    forms:
      "For each form, its `items` in order, its `information` at each of `abilities`, and `se`, the root of the population's mean of 1 / information.",
    "range, spread":
      "The abilities between which forms are matched, and the largest share by which one form's information exceeds another's there.",
    target: "Each point of the target, with `miss`, the largest share by which a form misses it.",
    shared: "Items in several forms. `isRequired` says that no form meets the blueprint without the item.",
  },
  isLong: true,
  async run(settings, context): Promise<FormsResult> {
    const { forms = 1, target, pool = "initial" } = settings;
    const stated = await loadDesign(settings, context.files);
    const { bank, bankPopulation } = await loadSource(settings, context);
    const measured =
      bank.dimensions.length === 1 && !stated.dimension ? 0 : bank.dimensions.indexOf(stated.dimension ?? "");
    if (measured < 0)
      throw new InputError(
        `a form measures one dimension: choose one of ${bank.dimensions.join(", ")} with ${mention("dimension")}`,
      );
    const population = studyPopulation(bank, stated, { bankPopulation });
    const [{ design }] = designsOf(bank, stated, population);
    if (design.kind !== "single") throw new Error("a form has one dimension");
    const candidates = candidatesOf(bank, pool, measured);
    const whole: TestOutline = {
      bank,
      candidates,
      length: design.length,
      openingItems: [],
      mayStopEarly: false,
    };
    const areas = design.shares && resolveShares(design.shares, whole);
    const constraints = [
      ...(design.blueprint?.constraints ?? []),
      ...(areas ? sharesAsConstraints(areas, design.length) : []),
    ];
    const request = { forms, target, ...marginal(population.normal, measured) };
    const assembled = await assembleForms(
      { ...design.blueprint, constraints },
      { ...whole, candidates: candidates.filter((item) => !areas || areas.areaOf[item] >= 0) },
      request,
      (done, total) => context.work?.onProgress?.("Assembling forms", done, total),
    );
    const result = describeForms(bank, assembled, request);
    const { causesOfSharing, repeats } = assembled;
    const scarce = result.shared.filter(({ isRequired }) => !isRequired).length;
    if (scarce > 0) {
      const cause =
        causesOfSharing.length > 0
          ? `the bank has too few to meet these in every form: ${causesOfSharing.join("; ")}`
          : "no way was found to meet the blueprint otherwise";
      context.warn(`forms share ${scarce} of their items, since ${cause}`);
    }
    if (repeats.passages > 0)
      context.warn(
        "some passages are in more than one form, since no way was found to meet the blueprint otherwise",
      );
    return result;
  },
  warnings: ({ spread, target }) => [
    spread > PARALLEL &&
      `the forms differ in information by up to ${percent(spread, 1)}; fewer or longer forms, or a looser blueprint, can be matched more closely`,
    target.some(({ miss }) => miss > TARGET_TOLERANCE) &&
      `a form misses the target by more than ${percent(TARGET_TOLERANCE)}: no closer choice of whole items was found`,
  ],
  json: (result) => result,
  csv: ({ forms }) => formsCsv(forms),
  text: formsText,
  report: ({ output }, { formsReport }) => ({ report: formsReport(output) }),
});
