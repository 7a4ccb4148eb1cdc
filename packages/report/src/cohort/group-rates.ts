import type { Table } from "../content.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { shortened } from "../text/words.js";
import { type Interval, intervalText, retestRate } from "./rates.js";
import { type CohortTally, type GroupCounts, pooled } from "./tally.js";

const FEWEST_DECIDED = 10;
const MOST_SHOWN = 20;
const LONGEST_NAME = 40;

export interface GroupRates {
  readonly name: string;
  readonly people: number;
  readonly decided: number;
  readonly retests: number;
  /** The retests that its people would get at the whole cohort's rate in each band of initial scores. */
  readonly expected: number;
  /** Null if nobody was decided. */
  readonly rate: Interval | null;
  /** The rate, standardised indirectly: retests/expected × the cohort's rate. Null if none were expected. */
  readonly atEqualScore: Interval | null;
}

function ratesOf(name: string, { people, bands }: GroupCounts, cohort: CohortTally): GroupRates {
  const { decided, retests } = pooled(bands);
  const expected = cohort.bands.reduce(
    (sum, all, k) => sum + (all.decided > 0 ? (bands[k].decided * all.retests) / all.decided : 0),
    0,
  );
  const rate = decided > 0 ? retestRate({ decided, retests }) : null;
  const scaled = (share: number): number =>
    Math.min(((share * decided) / expected) * retestRate(pooled(cohort.bands)).value, 1);
  const atEqualScore =
    rate && expected > 0
      ? { value: scaled(rate.value), low: scaled(rate.low), high: scaled(rate.high) }
      : null;
  return { name, people, decided, retests, expected, rate, atEqualScore };
}

/** Retest rates in the largest groups, and then in all the others together. */
export function groupRates(tally: CohortTally): GroupRates[] {
  const bySize = [...tally.groups]
    .map(([name, counts]) => ({ name, counts, decided: pooled(counts.bands).decided }))
    .sort((one, other) => other.decided - one.decided);
  const shown = bySize.filter(({ decided }) => decided >= FEWEST_DECIDED).slice(0, MOST_SHOWN);
  const rest = [...bySize.slice(shown.length).map(({ counts }) => counts), tally.inFurtherGroups];
  const others = {
    people: rest.reduce((sum, { people }) => sum + people, 0),
    bands: tally.bands.map((_, k) => pooled(rest.map(({ bands }) => bands[k]))),
  };
  const number = `${tally.inFurtherGroups.people > 0 ? "over " : ""}${counted(rest.length - 1, "smaller group")}`;
  return [
    ...shown.map(({ name, counts }) => ratesOf(shortened(name, LONGEST_NAME) || "(blank)", counts, tally)),
    ...(others.people > 0 ? [ratesOf(`(${number})`, others, tally)] : []),
  ];
}

export function groupTable(tally: CohortTally): Table {
  const text = (rate: Interval | null): string =>
    rate ? `${percent(rate.value, 1)} (${intervalText(rate)})` : "–";
  return {
    kind: "table",
    title: `Retests by ${shortened(tally.groupColumn ?? "group", LONGEST_NAME)}`,
    rows: groupRates(tally).map(({ name, people, decided, retests, expected, rate, atEqualScore }) => ({
      Group: name,
      People: count(people),
      Decided: count(decided),
      Retests: count(retests),
      Expected: decimal(expected, 1),
      Rate: text(rate),
      "At equal initial score": text(atEqualScore),
    })),
    note: `Rates are among the decided, with 95% intervals. Expected is the number of retests at the whole cohort's rate in each band of initial scores. The rate at equal initial score is retests ÷ expected × the cohort's rate. Groups with under ${FEWEST_DECIDED} decided people, and any past the largest ${MOST_SHOWN}, are taken together.`,
  };
}
