import {
  chiSquareTail,
  falseDiscoveryRates,
  finiteOrNull,
  type Item,
  isNominal,
  modelOf,
  sum,
} from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import type { ResponseMatrix } from "../response-matrix.js";
import { classicalStatistics, type FixedForm, findFixedForm } from "./fixed-form.js";
import { type FitTest, flagsOf, type ItemFit, type ItemFlag, LEAST_ANSWERS, likelyKeyOf } from "./flags.js";
import type { DependentPair } from "./local-dependence.js";
import { type Band, type Choice, tallyAnswers } from "./observed-curves.js";
import { logDensities, type NodeTable, nodesFor, type Population, pooledPopulation } from "./posterior.js";
import { type ItemSums, itemSums, posteriorPass } from "./posterior-pass.js";
import { summedScoreFit } from "./summed-score-fit.js";

/** Items that measure one ability. A `Calibration` is one. */
export interface AnalysedTest {
  /** One that is `fixed` was not estimated from these answers. */
  readonly items: readonly (Item & { readonly fixed?: boolean })[];
  /** Items without parameters, whose observed curves are still wanted. */
  readonly dropped?: readonly { readonly id: string }[];
  /** For each group of the matrix. */
  readonly groups: readonly Population[];
}

export interface AnalysedItem {
  readonly id: string;
  readonly people: number;
  readonly fit: ItemFit;
  /** A dropped item has none. */
  readonly flags: readonly ItemFlag[];
  /** Of an item that was kept: a wrong choice that goes with ability better than the key. */
  readonly likelyKey?: string;
  readonly bands: readonly Band[];
  readonly choices: readonly Choice[];
}

export interface ItemAnalysis {
  /** Those that anyone answered, in the matrix's order. */
  readonly items: readonly AnalysedItem[];
  readonly dependentPairs: readonly DependentPair[];
  /** Of the posterior means of ability. */
  readonly reliability: number | null;
  /** If nearly everyone answered the same items: how many those are, how many answered all, and Cronbach's alpha. */
  readonly form: { readonly items: number; readonly people: number; readonly alpha: number | null } | null;
}

function tested(found?: { chiSquare: number; df: number }, estimated = 0): FitTest | null {
  if (!found || found.df <= estimated || !Number.isFinite(found.chiSquare)) return null;
  const df = found.df - estimated;
  return { chiSquare: found.chiSquare, df, p: chiSquareTail(found.chiSquare, df) };
}

function rmsdOf(bands: readonly Band[]): number | null {
  const squares = bands.map(
    ({ people, observed, expected }) => people * (observed - (expected ?? Number.NaN)) ** 2,
  );
  return finiteOrNull(Math.sqrt(sum(squares) / sum(bands.map(({ people }) => people))));
}

/** The groups' densities, mixed as they are among those who completed the form. */
function formWeights(
  { groupSizes }: FixedForm,
  groups: readonly Population[],
  nodes: Float64Array,
): Float64Array {
  const densities = groups.map((group) => logDensities(group, nodes).map(Math.exp));
  const scales = densities.map((density, group) => groupSizes[group] / sum(density));
  return nodes.map((_, node) => sum(densities.map((density, group) => scales[group] * density[node])));
}

/** Describes each item's answers, and flags the items that need a look. The design may be fixed or adaptive. */
export async function analyseItems(
  matrix: ResponseMatrix,
  { items, dropped = [], groups }: AnalysedTest,
  work: RunOptions = {},
): Promise<ItemAnalysis> {
  const { itemIds } = matrix;
  const byId = new Map<string, Item | undefined>([
    ...items.map((item) => [item.id, item] as const),
    ...dropped.map(({ id }) => [id, undefined] as const),
  ]);
  const kept = itemIds.map((id) => byId.get(id));
  const nodes = nodesFor(
    matrix,
    kept.map((item) => item && modelOf(item).curve(item)),
    groups,
  );
  const population = pooledPopulation(groups);
  const tallies = tallyAnswers(matrix);
  const sums = tallies.map((tally, k) =>
    tally.people > 0 && byId.has(itemIds[k]) ? itemSums(tally, nodes, population, kept[k]) : undefined,
  );
  const scoredCounts = kept.map((item, k) => (item && !isNominal(item) ? tallies[k].people : 0));
  const { reliability, dependence } = await posteriorPass(
    matrix,
    sums,
    { nodes, populations: groups, scoredCounts },
    work,
  );
  const dependentPairs = dependence.pairs(itemIds);
  const dependent = new Set(dependentPairs.flatMap((pair) => pair.items));
  const form = findFixedForm(matrix, scoredCounts);
  const onForm = new Set(form?.items.map((item) => itemIds[item]));
  const classical = form && classicalStatistics(matrix, form);
  const tables = form?.items.map((item) => sums[item]?.model?.chances as NodeTable) ?? [];
  const summedFits =
    form && form.people >= LEAST_ANSWERS
      ? summedScoreFit(matrix, form, tables, formWeights(form, groups, nodes))
      : undefined;

  const describe = (
    { tally, categories, observed, model }: ItemSums,
    k: number,
  ): Omit<AnalysedItem, "flags"> => {
    const { bands, choices } = observed.summary(matrix.choices, model?.moments.means);
    const itemRest = classical ? classical.itemRest[k] : observed.withAbility.correlation();
    const fit = {
      meanScore: tally.total / tally.people / (categories - 1),
      itemRest: model && isNominal(model.item) ? null : itemRest,
      rmsd: rmsdOf(bands),
      residual: tally.people >= LEAST_ANSWERS ? tested(model?.residuals.test()) : null,
      sX2: tested(summedFits?.get(k), model?.residuals.estimated),
    };
    return { id: itemIds[k], people: tally.people, fit, bands, choices };
  };
  const described = sums.flatMap((own, k) => (own ? { own, analysed: describe(own, k) } : []));
  const rates = falseDiscoveryRates(described.map(({ analysed }) => analysed.fit.residual?.p ?? 1));
  return {
    items: described.map(({ own: { model, observed }, analysed }, k) => ({
      ...analysed,
      ...(model && { likelyKey: likelyKeyOf(analysed.choices, observed.withAbility.count) }),
      flags: model
        ? flagsOf({
            ...analysed,
            falseDiscoveryRate: rates[k],
            slope: model.curve.slope * population.sd,
            people: observed.withAbility.count,
            isDependent: dependent.has(analysed.id),
            isNominal: isNominal(model.item),
            isOnForm: onForm.has(analysed.id),
          })
        : [],
    })),
    dependentPairs,
    reliability: finiteOrNull(reliability),
    form: form ? { items: form.items.length, people: form.people, alpha: classical?.alpha ?? null } : null,
  };
}
