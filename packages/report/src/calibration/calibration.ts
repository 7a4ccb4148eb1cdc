import type { Audit, GroupEstimate, ItemNote } from "@thetakit/calibration/internal";
import { clamp, ItemBank } from "@thetakit/irt-core/internal";
import { itemMapChart } from "../bank/charts.js";
import type { Chart, Highlight, Report, Table } from "../content.js";
import { count, counted, decimal, people, plusMinus } from "../text/numbers.js";
import { capitalised, listed } from "../text/words.js";
import { itemCharts } from "./item-charts.js";
import {
  allItemsTables,
  byConcern,
  lookTables,
  pairTables,
  TERMS,
  whyDropped,
  whyFlagged,
} from "./item-tables.js";

/** Items whose curves are drawn unasked. */
const DRAWN = { dropped: 4, least: 4, most: 12 };

export interface ReportedCalibration extends Audit {
  readonly repaired: readonly ItemNote[];
  readonly groups: readonly (GroupEstimate & { readonly dimension?: string })[];
  readonly people: number;
  readonly logLikelihood: number;
  readonly priors: string;
}

/** Likely wrong keys first. */
function droppedByConcern({ dropped }: Audit): Audit["dropped"] {
  return [...dropped].sort(
    (one, other) => Number(one.likelyKey === undefined) - Number(other.likelyKey === undefined),
  );
}

/** As in "3 items were dropped (a, b and c), and 1 item needs a look (d)." */
export function auditFinding(audit: Audit): string {
  const flagged = byConcern(audit.items.filter(({ flags }) => flags.length > 0));
  const part = (items: readonly { id: string }[], one: string, many: string): string =>
    items.length === 0
      ? `no ${one}`
      : `${counted(items.length, one, many)} (${listed(
          items.map(({ id }) => id),
          3,
        )})`;
  const dropped = part(droppedByConcern(audit), "item was dropped", "items were dropped");
  return capitalised(
    `${dropped}, and ${part(flagged, "item in the bank needs a look", "items in the bank need a look")}.`,
  );
}

function curves(audit: Audit, wanted: readonly string[]): Chart[] {
  const ranked = byConcern(audit.items);
  const flagged = ranked.filter(({ flags }) => flags.length > 0).length;
  const dropped = droppedByConcern(audit)
    .filter(({ fit }) => typeof fit?.itemRest === "number")
    .slice(0, DRAWN.dropped);
  const kept = ranked.slice(0, clamp(flagged, DRAWN.least, DRAWN.most - dropped.length));
  const asked = [...audit.dropped, ...audit.items].filter(({ id }) => wanted.includes(id));
  return [...new Set([...asked, ...dropped, ...kept])].flatMap((item) =>
    itemCharts(item, "reason" in item ? whyDropped(item) : whyFlagged(item) || "It is not flagged."),
  );
}

function testTables({ groups, analysis, logLikelihood, priors }: ReportedCalibration): Table[] {
  return [
    {
      kind: "table",
      title: "Abilities",
      rows: groups.map(({ dimension, name, people: size, mean, sd, se }) => ({
        Group: name,
        Dimension: dimension,
        People: count(size),
        Mean: plusMinus(mean, se?.mean || undefined, 2),
        SD: plusMinus(sd, se?.sd || undefined, 2),
      })),
      note: `The log-likelihood is ${decimal(logLikelihood, 2)}. Priors on the items: ${priors}.`,
    },
    {
      kind: "table",
      title: "Reliability",
      rows: analysis.map(({ dimension, reliability, form }) => ({
        Test: dimension ?? "all items",
        "Of ability estimates": decimal(reliability, 3),
        "Cronbach's alpha": form ? decimal(form.alpha, 3) : undefined,
        "Items on the form": form ? count(form.items) : undefined,
        "People who answered all": form ? count(form.people) : undefined,
      })),
      note: analysis.every(({ form }) => form)
        ? "Alpha, item-rest correlations and S-X² use the people who answered the whole form."
        : "Alpha and S-X² need a form that nearly everyone answered in full.",
    },
  ];
}

function highlights({ items, dropped, analysis, people: size }: ReportedCalibration): Highlight[] {
  const fixed = items.filter((item) => item.fixed).length;
  const reliability = Math.min(...analysis.map((each) => each.reliability ?? Number.NaN));
  return [
    {
      label: "Items calibrated",
      value: count(items.length - fixed),
      detail: `on ${people(size)}${fixed > 0 ? `, with ${count(fixed)} held fixed` : ""}`,
    },
    { label: "Dropped", value: count(dropped.length), detail: "not in the bank" },
    {
      label: "Need a look",
      value: count(items.filter(({ flags }) => flags.length > 0).length),
      detail: "in the bank",
    },
    {
      label: "Reliability",
      value: decimal(reliability, 2),
      detail: analysis.length > 1 ? "of the weakest subtest" : "of ability estimates",
    },
  ];
}

/** The report of `calibrate`. `wanted` names items whose curves are drawn even if they look sound. */
export function calibrationReport(calibration: ReportedCalibration, wanted: readonly string[] = []): Report {
  const { items, repaired, analysis } = calibration;
  const flagged = byConcern(items.filter(({ flags }) => flags.length > 0));
  return {
    title: "Calibration and item analysis",
    finding: auditFinding(calibration),
    lead: "This report shows item parameters and any keys: keep it as secret as the bank.",
    highlights: highlights(calibration),
    sections: [
      {
        title: "Items that need a look",
        blocks: [...lookTables(droppedByConcern(calibration), repaired, flagged), ...pairTables(analysis)],
      },
      {
        title: "Curves",
        lead: "Those of the items that most need a look. Each point holds people of about one ability, and any bar is a rough 95% interval.",
        blocks: curves(calibration, wanted),
      },
      { title: "The test", blocks: [...testTables(calibration), itemMapChart(new ItemBank(items))] },
      { title: "All items", blocks: [TERMS, ...allItemsTables(items)] },
    ].filter(({ blocks }) => blocks.length > 0),
  };
}
