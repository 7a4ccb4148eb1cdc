import type { BankSummary, ItemBank, PoolSummary } from "@thetakit/irt-core";
import type { Highlight, Report } from "../content.js";
import { count, counted, decimal } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { informationChart, itemCurvesChart, itemMapChart } from "./charts.js";
import {
  coverage,
  coverageTable,
  coverageText,
  hasDimensions,
  itemTables,
  MOST_ROWS,
  POOL_NAMES,
  poolName,
  populationName,
} from "./tables.js";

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

function bankFinding(summary: BankSummary): string {
  const weakest = weakestPool(summary);
  const items = weakest.pool
    ? `the ${POOL_NAMES[weakest.pool].toLowerCase()}'s items`
    : `the bank's ${counted(summary.items, "item")}`;
  const share = coverageText(coverage(summary, weakest));
  const reach = hasDimensions(summary)
    ? `${share} or more of ${populationName(weakest)}, on every dimension,`
    : `${share} of ${populationName(weakest)}`;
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
          : `of ${populationName(weakest)}`,
    },
    {
      label: "Items to check",
      value: count(suspiciousCount(summary)),
      detail: "implausible or copied parameters",
    },
  ];
}

/** The report of `bank`. It shows item parameters, so it is as secret as the bank. */
export function bankReport(bank: ItemBank, summary: BankSummary, warnings: readonly string[] = []): Report {
  const pools = [...new Set(summary.pools.map(({ pool }) => pool))];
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
        blocks: [...pools.map((pool) => informationChart(summary, pool)), ...coverageTable(summary)],
      },
      {
        title: "Its items",
        blocks: [itemCurvesChart(bank), itemMapChart(bank), ...itemTables(summary)],
      },
    ],
  };
}
