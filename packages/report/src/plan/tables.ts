import type { Plan } from "@thetakit/engine";
import { shareSe } from "@thetakit/irt-core/internal";
import { rangeText } from "../charts/bands.js";
import { rateBasis } from "../cohort/rates.js";
import type { Row, Table } from "../content.js";
import { count, decimal, people, percent, percentPlusMinus, plusMinus } from "../text/numbers.js";
import { capitalised } from "../text/words.js";

const MOST_EXPOSED = 5;

function table(title: string, rows: Row[], note?: string): Table {
  return { kind: "table", title, rows, note };
}

function falseAlarms({ checkedOn }: Plan): string {
  return checkedOn > 0 ? "False alarms, real" : "False alarms";
}

function rates(
  row: Pick<Plan, `${"hitRate" | "falseAlarm" | "authenticItems" | "enhancedItems"}${"" | "Se"}`>,
  alarms = "False alarms",
): Row {
  return {
    "Hit rate": percentPlusMinus(row.hitRate, row.hitRateSe),
    [alarms]: percentPlusMinus(row.falseAlarm, row.falseAlarmSe),
    "Items, if honest": plusMinus(row.authenticItems, row.authenticItemsSe, 1),
    "Items, with help": plusMinus(row.enhancedItems, row.enhancedItemsSe, 1),
  };
}

export function worstCaseTable({ worstCase, verifyPassers }: Plan): Table {
  const rows = worstCase.map(({ overstatement, confirmed, confirmedSe, strategy }) => ({
    Overstatement: `${decimal(overstatement, 1)} SD`,
    Confirmed: percentPlusMinus(confirmed, confirmedSe),
    "The best way that was found": strategy,
  }));
  const note = verifyPassers ? "Among passers whose ability is below the cut." : undefined;
  return table("Against people who try to beat it", rows, note);
}

export function gainTable({ byGain }: Plan): Table {
  const rows = byGain.map((bin) => ({
    "Gain, in SDs": rangeText(bin),
    "Sent to retest": percentPlusMinus(bin.hitRate, bin.hitRateSe),
    Share: percent(bin.share),
  }));
  return table("Detection by size of gain", rows, "Shares are of all simulated people who had help.");
}

export function passesTable({ falsePasses: passes }: Plan): Table {
  if (!passes) return table("", []);
  const row = (who: string, before: number, after: number): Row => ({
    Passers: who,
    "At home": decimal(before, 1),
    Confirmed: decimal(after, 1),
    "Not confirmed": decimal(before - after, 1),
  });
  const rows = [
    row("Below the cut: all false passes", passes.before, passes.after),
    row("Below the cut, with help", passes.helpedBefore, passes.helpedAfter),
    row(
      "Below the cut, honest but lucky",
      passes.before - passes.helpedBefore,
      passes.after - passes.helpedAfter,
    ),
    row("At or above the cut, and honest", passes.deserving, passes.deserving - passes.deservingRetested),
  ];
  return table(`For each 1,000 candidates, if ${percent(passes.baseRate, 1)} have help`, rows);
}

export function ratesTable(plan: Plan): Table {
  const title = plan.verifyPassers
    ? "Helped passers below the cut, and honest ones at or above it"
    : "All who are verified";
  return table(title, [rates(plan, falseAlarms(plan))], `False alarms are ${rateBasis(plan)}.`);
}

export function bandsTable(plan: Plan): Table {
  const rows = plan.bands.map((band) => ({
    "Initial score": rangeText(band),
    [falseAlarms(plan)]: percentPlusMinus(band.falseAlarm, band.falseAlarmSe),
    "Hit rate": percentPlusMinus(band.hitRate, band.hitRateSe),
    "Items, if honest": plusMinus(band.authenticItems, band.authenticItemsSe, 1),
  }));
  return table("Each band of initial scores", rows);
}

export function observedTable({ observed, verifyPassers }: Plan): Table {
  if (!observed) return table("", []);
  const rows = [{ ...observed, from: null, to: null }, ...observed.bands].map((band) => ({
    "Initial score": rangeText(band),
    People: count(band.people),
    "Sent to retest": percentPlusMinus(band.retestRate, band.retestRateSe),
  }));
  const substituted =
    observed.substituted > 0
      ? ` They had not answered ${percent(observed.substituted, 1)} of the items that it chose, and the next best stood in.`
      : "";
  const lucky = verifyPassers ? " Unlike false alarms, these rates include passers below the cut." : "";
  const note = `They went through the plan in its own order, and answered ${decimal(observed.items, 1)} items on average.${substituted}${lucky}`;
  return table(`Observed on ${people(observed.people, "real")}, honest or not`, rows, note);
}

export function stressTable({ stress }: Plan): Table {
  const rows = stress.map((scenario) => ({
    "What if": capitalised(scenario.description),
    "Hit rate": percentPlusMinus(scenario.hitRate, scenario.hitRateSe),
    "False alarms": percentPlusMinus(scenario.falseAlarm, scenario.falseAlarmSe),
    "False alarms, top band": percentPlusMinus(scenario.topFalseAlarm, scenario.topFalseAlarmSe),
  }));
  return table(
    "When the assumptions fail",
    rows,
    "All simulated. A dash marks a group that is not affected.",
  );
}

/** It names secret items, so it is not for reports. */
export function exposureTable({ exposure, examinees }: Plan): Table {
  const rate = (share: number): string => percentPlusMinus(share, shareSe(share, examinees));
  const rows = exposure.slice(0, MOST_EXPOSED).map(({ item, authentic, enhanced }) => ({
    Item: item,
    Honest: rate(authentic),
    "With help": rate(enhanced),
  }));
  return table(`The most exposed of ${exposure.length} items used`, rows);
}

export function comparisonTable({ comparison = [] }: Plan): Table {
  const rows = comparison.map((method) => ({
    Method: capitalised(method.description),
    "Most items": count(method.maxItems),
    ...rates(method),
  }));
  return table("Other methods, on the same simulated people at the same false alarms", rows);
}
