import { marginal } from "@thetakit/estimation/internal";
import {
  falseDiscoveryRates,
  InputError,
  type ItemBank,
  isNominal,
  mention,
  quoted,
  quotedList,
  spellingKey,
  suggestion,
} from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import { curvesOn, type Population, plausiblePopulation } from "../analysis/posterior.js";
import type { ResponseMatrix } from "../response-matrix.js";
import { GroupModel } from "./group-model.js";
import { type DifSize, type MantelHaenszel, mantelHaenszel } from "./mantel-haenszel.js";
import { type Comparison, LEAST_ANSWERS, purify, twoSidedP } from "./purify.js";

const MOST_GROUPS = 50;
const LEAST_ITEMS = 5;
const DOUBTFUL_SHARE = 1 / 3;
const USUAL_PASSES = 12;
/** The tests of difficulty get this share of the false discoveries, and those of slope the rest (Genovese, Roeder and Wasserman, 2006). */
const DIFFICULTY_SHARE = 0.9;

export interface DifOptions {
  /** The group with which the others are compared. Default: the largest. */
  readonly reference?: string;
  /** Default: 0.05. */
  readonly falseDiscoveryRate?: number;
  /** Where abilities lie, roughly. Each group's are estimated from there. Default: N(0, 1), or near the items. */
  readonly population?: {
    readonly dimensions?: readonly string[];
    readonly mean: readonly number[];
    readonly covariance: readonly (readonly number[])[];
  };
}

/** One item in one group, against the reference group. */
export interface DifRow {
  readonly item: string;
  readonly group: string;
  readonly dimension: string;
  /** How much higher its difficulty is for the group. Null if the item hardly discriminates. */
  readonly effect: number | null;
  readonly effectSe: number | null;
  /** The same in logits: the effect times the slope. */
  readonly logits: number;
  readonly logitsSe: number;
  readonly p: number;
  /** Null if Mantel and Haenszel's test cannot be made. */
  readonly size: DifSize | null;
  /** How much higher its discrimination is for the group. */
  readonly slopeEffect: number;
  readonly slopeP: number;
  /** The least false discovery rate, over all tests of all items and groups, at which either effect is a discovery. */
  readonly q: number;
  readonly flagged: boolean;
  /** The effects that are discoveries. */
  readonly differsIn: readonly ("difficulty" | "slope")[];
  /** It helped to put the group on the reference group's scale. */
  readonly isAnchor: boolean;
  readonly people: number;
  readonly referencePeople: number;
  readonly mantelHaenszel: Omit<MantelHaenszel, "size"> | null;
}

export interface Dif {
  readonly reference: string;
  readonly falseDiscoveryRate: number;
  /** On each dimension, the reference group first. */
  readonly groups: readonly (Population & { name: string; dimension: string; people: number })[];
  /** In the bank's order within each dimension. */
  readonly rows: readonly DifRow[];
  readonly warnings: readonly string[];
}

interface Group {
  readonly name: string;
  readonly members: Int32Array;
}

/** Those that are large enough, the reference first. */
function groupsToCompare(matrix: ResponseMatrix, reference: string | undefined, warnings: string[]): Group[] {
  const { groupNames, groups } = matrix;
  const members = groupNames.map((): number[] => []);
  for (const [person, group] of groups.entries()) members[group].push(person);
  const all = groupNames
    .map((name, k) => ({ name, members: Int32Array.from(members[k]) }))
    .sort((one, other) => other.members.length - one.members.length || (one.name < other.name ? -1 : 1));
  const large = all.filter((group) => group.members.length >= LEAST_ANSWERS);
  const sizes = all.slice(0, 5).map((group) => `${quoted(group.name)} has ${group.members.length}`);
  if (large.length < 2 || large.length > MOST_GROUPS) {
    throw new InputError(
      `${mention("group")} must give from 2 to ${MOST_GROUPS} groups of at least ${LEAST_ANSWERS} people, found ${large.length}: ${sizes.join(", ")}`,
    );
  }
  const names = large.map(({ name }) => name);
  const first = reference === undefined ? 0 : names.map(spellingKey).indexOf(spellingKey(reference));
  if (reference !== undefined && first < 0) {
    throw new InputError({
      setting: "reference",
      problem: `must be a group of at least ${LEAST_ANSWERS} people: ${quotedList(names)}, found ${quoted(reference)}${suggestion(reference, names)}`,
    });
  }
  const small = all.slice(large.length).map(({ name }) => name);
  if (small.length > 0)
    warnings.push(`groups of fewer than ${LEAST_ANSWERS} people are left out: ${quotedList(small)}`);
  return [large[first], ...large.filter((_, k) => k !== first)];
}

type Tested = Omit<DifRow, "q" | "flagged" | "differsIn">;

function rowsOf(
  comparisons: readonly Comparison[],
  model: GroupModel,
  bank: ItemBank,
  groups: readonly Group[],
): Tested[] {
  const counts = model.matchedCounts();
  const slopeGaps = model.items.map((item) => item?.slopeGaps() ?? []);
  const difficultyGaps = model.items.map((item) => item?.difficultyGaps() ?? []);
  return comparisons.map((comparison) => {
    const { index, item, group, value, se } = comparison;
    const place = bank.indexOf(model.matrix.itemIds[index]);
    const stated = bank.items[place];
    const [reference = [], focal = []] = [counts[0][index], counts[group][index]];
    const matched = isNominal(stated) ? undefined : mantelHaenszel(reference, focal, item.curve.categories);
    const { size = null, ...statistics } = matched ?? {};
    const slopeGap = slopeGaps[index][group - 1];
    return {
      item: stated.id,
      group: groups[group].name,
      dimension: bank.dimensions[bank.loadings[place][0].dimension],
      effect: difficultyGaps[index][group - 1]?.value ?? null,
      effectSe: difficultyGaps[index][group - 1]?.se ?? null,
      logits: value,
      logitsSe: se,
      p: twoSidedP(comparison),
      size,
      slopeEffect: slopeGap.value / stated.D,
      slopeP: twoSidedP(slopeGap),
      isAnchor: !item.freed.has(group),
      people: item.people(group),
      referencePeople: item.people(0),
      mantelHaenszel: matched ? (statistics as MantelHaenszel) : null,
    };
  });
}

function withDiscoveries(rows: readonly Tested[], rate: number): DifRow[] {
  const rates = falseDiscoveryRates(
    rows.flatMap(({ p, slopeP }) => [p / (2 * DIFFICULTY_SHARE), slopeP / (2 * (1 - DIFFICULTY_SHARE))]),
  );
  return rows.map((row, k) => {
    const differsIn = (["difficulty", "slope"] as const).filter((_, test) => rates[2 * k + test] < rate);
    return { ...row, q: Math.min(rates[2 * k], rates[2 * k + 1]), flagged: differsIn.length > 0, differsIn };
  });
}

/** With too few items in common, a difference between the items cannot be told from one between the people. */
function comparableRows(
  rows: readonly Tested[],
  groups: readonly Group[],
  where: string,
  warnings: string[],
): Tested[] {
  const [reference, ...focal] = groups.map(({ name }) => name);
  const apart = focal.filter((name) => rows.filter(({ group }) => group === name).length < LEAST_ITEMS);
  if (apart.length > 0) {
    warnings.push(
      `${quotedList(apart)} cannot be compared with ${quoted(reference)}${where}: that takes ${LEAST_ITEMS} items which ${LEAST_ANSWERS} people of each group answered`,
    );
  }
  const doubtful = focal.filter((name) => {
    const own = rows.filter(({ group }) => group === name);
    return (
      !apart.includes(name) && own.filter(({ isAnchor }) => !isAnchor).length > DOUBTFUL_SHARE * own.length
    );
  });
  if (doubtful.length > 0) {
    warnings.push(
      `so many items differ for ${quotedList(doubtful)}${where} that the test may not measure the same thing as for ${quoted(reference)}. Each effect is relative to the half of the items that agree best`,
    );
  }
  return rows.filter(({ group }) => !apart.includes(group));
}

/**
 * Tests each item for differential functioning between each group and a reference group, on fixed or adaptive data.
 * @throws InputError if no groups can be compared.
 */
export async function findDif(
  matrix: ResponseMatrix,
  bank: ItemBank,
  { reference, falseDiscoveryRate = 0.05, population }: DifOptions = {},
  { onProgress }: RunOptions = {},
): Promise<Dif> {
  const warnings: string[] = [];
  const groups = groupsToCompare(matrix, reference, warnings);
  const members = groups.map((group) => group.members);
  const rows: Tested[] = [];
  const compared: Dif["groups"][number][] = [];
  for (const [k, dimension] of bank.dimensions.entries()) {
    const place = Math.max(population?.dimensions?.indexOf(dimension) ?? k, 0);
    const start = population ? marginal(population, place) : plausiblePopulation(bank);
    const model = new GroupModel(matrix, curvesOn(matrix, bank, k), members, start);
    const comparisons = await purify(model, (pass) =>
      onProgress?.("Comparing groups", k + Math.min(pass / USUAL_PASSES, 0.95), bank.dimensions.length),
    );
    const where = bank.dimensions.length > 1 ? ` on ${dimension}` : "";
    const own = comparableRows(rowsOf(comparisons, model, bank, groups), groups, where, warnings);
    for (const row of own) rows.push(row);
    for (const [group, { name }] of groups.entries()) {
      if (own.some((row) => group === 0 || row.group === name))
        compared.push({ name, dimension, people: members[group].length, ...model.populations[group] });
    }
  }
  if (rows.length === 0) throw new InputError(warnings[warnings.length - 1]);
  const tested = new Set(rows.map(({ item }) => item));
  const untested = bank.items.map(({ id }) => id).filter((id) => !tested.has(id));
  if (untested.length > 0) {
    const reason = `fewer than ${LEAST_ANSWERS} answers in a group${bank.hasCrossLoadings ? ", or several dimensions" : ""}`;
    warnings.push(`items with ${reason} are not tested: ${quotedList(untested)}`);
  }
  return {
    reference: groups[0].name,
    falseDiscoveryRate,
    groups: compared,
    rows: withDiscoveries(rows, falseDiscoveryRate),
    warnings,
  };
}
