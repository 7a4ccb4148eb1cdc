import {
  allParameters,
  type BankSummary,
  type NameCount,
  normalDensity,
  type Phase,
  type PoolSummary,
  parameterTitle,
} from "@thetakit/irt-core/internal";
import type { Row, Table, TextBlock } from "../content.js";
import { firstRows } from "../first-rows.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { capitalised, listed } from "../text/words.js";

export const MOST_ROWS = 100;
const ABILITIES_SHOWN = [-3, -2, -1, 0, 1, 2, 3];

export const POOL_NAMES: Readonly<Record<Phase, string>> = {
  initial: "Initial test",
  verification: "Proctored test",
};

const PARAMETERS = new Map(
  allParameters.map((each) => [
    each.name,
    capitalised(parameterTitle(each)) + (each.list ? "" : ` (${each.name})`),
  ]),
);

export const STANDARD = { mean: 0, sd: 1 };

export function populationName({ population }: PoolSummary): string {
  return population ? "the stated population" : "a standard population";
}

/** The share of its population at whose ability the pool is not thin. */
export function coverage(
  { abilities, thinInformation }: BankSummary,
  { information, population = STANDARD }: PoolSummary,
): number {
  const weigh = (isCounted: (g: number) => boolean): number =>
    abilities.reduce(
      (sum, ability, g) =>
        sum + (isCounted(g) ? normalDensity((ability - population.mean) / population.sd) : 0),
      0,
    );
  return weigh((g) => information[g] >= thinInformation) / weigh(() => true);
}

export function coverageText(share: number): string {
  return share > 0.995 ? "over 99%" : percent(share);
}

export function hasDimensions({ pools }: BankSummary): boolean {
  return pools.some(({ dimension }) => dimension !== pools[0].dimension);
}

export function poolName(summary: BankSummary, { dimension, pool }: PoolSummary): string {
  return [hasDimensions(summary) && dimension, pool && POOL_NAMES[pool].toLowerCase()]
    .filter(Boolean)
    .join(", ");
}

function table(title: string, rows: readonly Row[], note = ""): Table[] {
  return firstRows(title, rows, note, MOST_ROWS);
}

function countRows(counts: readonly NameCount[], heading: string, all: number): Row[] {
  return counts.map(({ name, items }) => ({
    [heading]: name,
    Items: count(items),
    Share: percent(items / all),
  }));
}

function partName(summary: BankSummary, pool: PoolSummary): string {
  return hasDimensions(summary)
    ? poolName(summary, pool)
    : capitalised(poolName(summary, pool) || "whole bank");
}

function poolRows(summary: BankSummary): Row[] {
  const span = ({ from, to }: PoolSummary["thin"][number]): string =>
    from === to ? `at ${decimal(from, 1)}` : `from ${decimal(from, 1)} to ${decimal(to, 1)}`;
  return summary.pools.map((pool) => ({
    Part: partName(summary, pool),
    Items: count(pool.items),
    "Peak information": decimal(Math.max(...pool.information), 1),
    ...(pool.pool !== "verification" && {
      "People well measured": coverageText(coverage(summary, pool)).replace("over ", ">"),
      "Thin stretches": listed(pool.thin.map(span)) || "none",
    }),
  }));
}

export function coverageTable(summary: BankSummary): Table[] {
  const hasPools = new Set(summary.pools.map(({ pool }) => pool)).size > 1;
  const note = `People are well measured where information is at least ${summary.thinInformation}. Thin stretches, where it is less, are sought between −3 and 3.${hasPools ? " The proctored items check scores and give none, so they need no such coverage." : ""}`;
  return table("Coverage", poolRows(summary), note);
}

export function itemTables(summary: BankSummary): Table[] {
  const ranges = summary.ranges.map(({ parameter, count: values, min, mean, max }) => ({
    Parameter: PARAMETERS.get(parameter) ?? parameter,
    Values: count(values),
    Lowest: decimal(min, 2),
    Mean: decimal(mean, 2),
    Highest: decimal(max, 2),
  }));
  return [
    ...table(
      "Items to check",
      summary.suspicious.map(({ id, problem }) => ({ Item: id, Why: problem })),
    ),
    ...table("Parameters", ranges, `On the scale of D = ${listed(summary.scales.map(String))}.`),
    ...table("Models", summary.models.length > 1 ? countRows(summary.models, "Model", summary.items) : []),
    ...table("Content", countRows(summary.content, "Area", summary.items)),
  ];
}

/** What `bank` prints. A table of information stands for the report's chart. */
export function bankText(summary: BankSummary, format: string): TextBlock[] {
  const { items, models, pools, abilities } = summary;
  const information = pools.map((pool) => ({
    Part: partName(summary, pool),
    ...Object.fromEntries(
      ABILITIES_SHOWN.map((at) => [
        `θ=${decimal(at, 0)}`,
        decimal(pool.information[abilities.indexOf(at)], 1),
      ]),
    ),
  }));
  return [
    `${counted(items, "item")} (${models.map(({ name }) => name).join(", ")}), read as ${format}`,
    ...coverageTable(summary),
    ...table("Test information", information),
    ...itemTables(summary),
  ];
}
