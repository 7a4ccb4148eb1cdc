import {
  allParameters,
  type BankSummary,
  type ItemBank,
  type NameCount,
  normalDensity,
  type PoolSummary,
  parameterTitle,
} from "@thetakit/irt-core";
import type { Highlight, Report, Row, Table } from "../content.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { capitalised, listed } from "../text/words.js";
import { informationChart, itemCurvesChart, itemMapChart, POOL_NAMES } from "./charts.js";

const MOST_ROWS = 100;

const PARAMETERS = new Map(
  allParameters.map((each) => [
    each.name,
    capitalised(parameterTitle(each)) + (each.list ? "" : ` (${each.name})`),
  ]),
);

/** The share of a standard normal population at whose ability the pool is not thin. */
function coverage({ abilities, thinInformation }: BankSummary, { information }: PoolSummary): number {
  const weigh = (isCounted: (g: number) => boolean): number =>
    abilities.reduce((sum, ability, g) => sum + (isCounted(g) ? normalDensity(ability) : 0), 0);
  return weigh((g) => information[g] >= thinInformation) / weigh(() => true);
}

function coverageText(share: number): string {
  return share > 0.995 ? "over 99%" : percent(share);
}

function hasDimensions({ pools }: BankSummary): boolean {
  return pools.some(({ dimension }) => dimension !== pools[0].dimension);
}

/** Among those that give scores. A verification pool only checks them, and can be small. */
function weakestPool(summary: BankSummary): PoolSummary {
  const filled = summary.pools.filter(({ items }) => items > 0);
  const scoring = filled.filter(({ pool }) => pool !== "verification");
  return (scoring.length > 0 ? scoring : filled).reduce((weakest, pool) =>
    coverage(summary, pool) < coverage(summary, weakest) ? pool : weakest,
  );
}

function suspiciousCount({ suspicious }: BankSummary): number {
  return new Set(suspicious.map(({ id }) => id)).size;
}

function poolName(summary: BankSummary, { dimension, pool }: PoolSummary): string {
  return [hasDimensions(summary) && dimension, pool && POOL_NAMES[pool].toLowerCase()]
    .filter(Boolean)
    .join(", ");
}

function bankFinding(summary: BankSummary): string {
  const weakest = weakestPool(summary);
  const items = weakest.pool
    ? `the ${POOL_NAMES[weakest.pool].toLowerCase()}'s items`
    : `the bank's ${counted(summary.items, "item")}`;
  const share = coverageText(coverage(summary, weakest));
  const reach = hasDimensions(summary)
    ? `${share} or more of a standard population, on every dimension,`
    : `${share} of a standard population`;
  const flagged = suspiciousCount(summary);
  const check =
    flagged === 0
      ? "no item looks suspicious"
      : `${counted(flagged, "item needs", "items need")} a second look`;
  return `Used in full, ${items} can measure ${reach} to a standard error of ${decimal(summary.thinInformation ** -0.5, 2)}; ${check}.`;
}

function bankHighlights(summary: BankSummary): Highlight[] {
  const dimensions = new Set(summary.pools.map(({ dimension }) => dimension));
  const weakest = weakestPool(summary);
  const name = poolName(summary, weakest);
  return [
    {
      label: "Items",
      value: count(summary.items),
      detail: listed(summary.models.map((model) => model.name)),
    },
    {
      label: "Dimensions",
      value: count(dimensions.size),
      detail: summary.pools[0].pool ? "in two pools" : "in one pool",
    },
    {
      label: "People well measured",
      value: coverageText(coverage(summary, weakest)),
      detail: hasDimensions(summary)
        ? `at worst: ${name}`
        : name
          ? `by the ${name}`
          : "of a standard population",
    },
    {
      label: "Items to check",
      value: count(suspiciousCount(summary)),
      detail: "implausible or copied parameters",
    },
  ];
}

function table(title: string, rows: readonly Row[], note?: string): Table[] {
  const cut = rows.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${count(rows.length)} rows.` : undefined;
  return rows.length > 0 ? [{ kind: "table", title, rows: rows.slice(0, MOST_ROWS), note: cut ?? note }] : [];
}

function countRows(counts: readonly NameCount[], heading: string, all: number): Row[] {
  return counts.map(({ name, items }) => ({
    [heading]: name,
    Items: count(items),
    Share: percent(items / all),
  }));
}

function poolRows(summary: BankSummary): Row[] {
  const span = ({ from, to }: PoolSummary["thin"][number]): string =>
    from === to ? `at ${decimal(from, 1)}` : `from ${decimal(from, 1)} to ${decimal(to, 1)}`;
  return summary.pools.map((pool) => ({
    Part: hasDimensions(summary)
      ? poolName(summary, pool)
      : capitalised(poolName(summary, pool) || "whole bank"),
    Items: count(pool.items),
    "Peak information": decimal(Math.max(...pool.information), 1),
    ...(pool.pool !== "verification" && {
      "People well measured": coverageText(coverage(summary, pool)).replace("over ", ">"),
      "Thin stretches": listed(pool.thin.map(span)) || "none",
    }),
  }));
}

/** The report of `bank`. It shows item parameters, so it is as secret as the bank. */
export function bankReport(bank: ItemBank, summary: BankSummary, warnings: readonly string[] = []): Report {
  const pools = [...new Set(summary.pools.map(({ pool }) => pool))];
  const ranges = summary.ranges.map(({ parameter, count: values, min, mean, max }) => ({
    Parameter: PARAMETERS.get(parameter) ?? parameter,
    Values: count(values),
    Lowest: decimal(min, 2),
    Mean: decimal(mean, 2),
    Highest: decimal(max, 2),
  }));
  return {
    title: "Item bank",
    finding: bankFinding(summary),
    lead: "This report shows item parameters: keep it as secret as the bank.",
    highlights: bankHighlights(summary),
    // Warnings about single items have a table of their own.
    warnings: warnings.filter(
      (warning) => !summary.suspicious.slice(0, MOST_ROWS).some(({ problem }) => warning.includes(problem)),
    ),
    sections: [
      {
        title: "Whom it can measure",
        blocks: [
          ...pools.map((pool) => informationChart(summary, pool)),
          ...table(
            "Coverage",
            poolRows(summary),
            `People are well measured where information is at least ${summary.thinInformation}. Thin stretches, where it is less, are sought between −3 and 3.${pools.length > 1 ? " The proctored items check scores and give none, so they need no such coverage." : ""}`,
          ),
        ],
      },
      {
        title: "Its items",
        blocks: [
          itemCurvesChart(bank),
          itemMapChart(bank),
          ...table(
            "Items to check",
            summary.suspicious.map(({ id, problem }) => ({ Item: id, Why: problem })),
          ),
          ...table("Parameters", ranges, `On the scale of D = ${listed(summary.scales.map(String))}.`),
          ...table(
            "Models",
            summary.models.length > 1 ? countRows(summary.models, "Model", summary.items) : [],
          ),
          ...table("Content", countRows(summary.content, "Area", summary.items)),
        ],
      },
    ],
  };
}
