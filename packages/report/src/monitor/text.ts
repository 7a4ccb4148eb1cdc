import type { ItemChange, ItemPeriod, MonitoredItem } from "@thetakit/forensics/internal";
import type { Row, Table, TextBlock } from "../content.js";
import { cutTable } from "../first-rows.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { listed, rateText } from "../text/words.js";

const MOST_EXPOSED_SHOWN = 10;
const MOST_ROWS = 200;

export interface ExposedItem extends MonitoredItem {
  readonly cap: number | null;
  /** By more than chance. */
  readonly overCap: boolean;
  readonly withdrawn: boolean;
}

export interface MonitorResult {
  readonly people: number;
  readonly falseAlarm: number;
  readonly hasTimes: boolean;
  /** Whether the items came from a frozen test. */
  readonly isFrozen: boolean;
  readonly items: readonly ExposedItem[];
  /** Ids of the flagged items that are still given. */
  readonly withdraw: readonly string[];
  /** Null if there are none, or in an app without a command line. */
  readonly command: string | null;
}

/** Earliest first. */
export function flaggedItems({ items }: MonitorResult): ExposedItem[] {
  return items
    .filter(({ flagged }) => flagged)
    .sort((one, other) => Number(one.flaggedAt) - Number(other.flaggedAt));
}

export function byExposure({ items }: MonitorResult): ExposedItem[] {
  return items.toSorted((one, other) => other.exposure - one.exposure);
}

export function monitorFinding(result: MonitorResult): string {
  const { items, people } = result;
  const flagged = flaggedItems(result);
  const kinds = (["easier", "quicker", "harder"] as const).flatMap((kind) => {
    const changed = flagged.filter(({ changes }) => changes.some(({ change }) => change === kind)).length;
    return changed > 0 ? `${count(changed)} became ${kind}` : [];
  });
  const changes =
    flagged.length === 0
      ? "no item was found to have changed"
      : `${counted(flagged.length, "item needs", "items need")} a look: ${listed(kinds)}`;
  const over = items.filter(({ overCap }) => overCap).length;
  const exposure = over > 0 ? ` ${counted(over, "item is", "items are")} over the cap on exposure.` : "";
  return `In ${counted(people, "test")}, ${changes}.${exposure}`;
}

/** What the finding covers. */
export function monitorScope({ items, falseAlarm, hasTimes }: MonitorResult): string {
  const judged = items.filter((item) => item.judged).length;
  const rest = judged < items.length ? `; the other ${count(items.length - judged)} had too few answers` : "";
  return `${counted(judged, "item was", "items were")} judged by ${hasTimes ? "scores and times" : "scores alone"}${rest}. The chance of flagging any unchanged item is at most ${rateText(falseAlarm)}. An item that was already known before its first answer here shows no change.`;
}

/** How far the score is above what the bank expected. */
export function excessOf({ score, expected }: ItemPeriod): number {
  return (score ?? Number.NaN) - (expected ?? Number.NaN);
}

function changeRow({ id, withdrawn, changes }: ExposedItem): Row {
  const [{ since, flaggedAt, before, after }]: readonly ItemChange[] = changes;
  const rise = excessOf(after) - excessOf(before);
  const ratio = (after.seconds ?? Number.NaN) / (before.seconds ?? Number.NaN);
  const signed = (value: number, text: string): string | undefined =>
    Number.isNaN(value) ? undefined : `${value > 0 ? "+" : ""}${text}`;
  return {
    Item: withdrawn ? `${id} (withdrawn)` : id,
    Became: changes.map(({ change }) => change).join(", "),
    "From about test": count(since),
    "Flagged at test": count(flaggedAt),
    "Change in score": signed(rise, decimal(100 * rise, 1)),
    "Change in time": signed(ratio - 1, percent(ratio - 1)),
  };
}

export function changesTable(result: MonitorResult): Table {
  const rows = flaggedItems(result).map(changeRow);
  const note = "Changes allow for ability and speed. Those in score are in points per 100.";
  return cutTable("Items that changed", rows, note, MOST_ROWS);
}

export function exposureTable(result: MonitorResult, most: number = MOST_ROWS): Table {
  const rows = byExposure(result)
    .filter(({ overCap }, rank) => overCap || rank < MOST_EXPOSED_SHOWN)
    .map(({ id, answers, exposure, cap, overCap }) => ({
      Item: id,
      People: count(answers),
      Exposure: percent(exposure, 1),
      Cap: cap === null ? undefined : rateText(cap),
      "Against the cap":
        cap === null ? undefined : overCap ? "over" : exposure > cap ? "within chance" : "under",
    }));
  return cutTable("The most exposed items", rows, "", most);
}

/** What to do next. Any command comes last. */
export function withdrawalLines({ withdraw, command, isFrozen }: MonitorResult): string[] {
  if (withdraw.length === 0) return [];
  const advice = `A flag is a reason to look, and no proof of a leak. To stop giving ${withdraw.length === 1 ? "this item" : "these items"}`;
  if (command === null) return [`${advice}, withdraw ${listed(withdraw, Infinity)} from the frozen test.`];
  return [`${advice}, run${isFrozen ? "" : " this, with your frozen test for test.json"}:`, command];
}

export function monitorText(result: MonitorResult): TextBlock[] {
  return [
    monitorFinding(result),
    monitorScope(result),
    changesTable(result),
    exposureTable(result, MOST_EXPOSED_SHOWN),
    ...withdrawalLines(result),
  ];
}
