import { mean } from "@thetakit/irt-core/internal";
import { type Series, seriesChart } from "./charts/series-chart.js";
import type { Chart, Report, Table, TextBlock } from "./content.js";
import { NEUTRAL, nthStyle, PLAIN } from "./design/series.js";
import { count, counted, decimal, percent } from "./text/numbers.js";
import { listed } from "./text/words.js";

/** More forms than this are drawn alike. */
const MOST_STYLES = 6;

/** What `assemble` gives. */
export interface FormsResult {
  readonly forms: readonly {
    /** Ids, in order. */
    readonly items: readonly string[];
    /** At each of `abilities`. */
    readonly information: readonly number[];
    /** The root of the population's mean error variance, 1 / information. */
    readonly se: number;
  }[];
  readonly abilities: readonly number[];
  /** The abilities between which the forms are matched. */
  readonly range: readonly [number, number];
  /** The largest share by which one form's information exceeds another's in that range. */
  readonly spread: number;
  /** As stated, each point with the largest share by which a form misses it. */
  readonly target: readonly {
    readonly ability: number;
    readonly information: number;
    readonly miss: number;
  }[];
  /** Items in more than one form. `isRequired` if no form meets the blueprint without it. */
  readonly shared: readonly {
    readonly id: string;
    readonly forms: readonly number[];
    readonly isRequired: boolean;
  }[];
}

const formName = (index: number): string => `Form ${index + 1}`;
const rangeText = ({ range }: FormsResult): string =>
  `from ${decimal(range[0], 1)} to ${decimal(range[1], 1)}`;

function sharingText({ shared }: FormsResult): string {
  if (shared.length === 0) return "share no item";
  const reason = shared.every(({ isRequired }) => isRequired)
    ? " that the blueprint needs in every form"
    : "";
  return `share ${counted(shared.length, "item")}${reason}`;
}

function formsFinding(result: FormsResult): string {
  const { forms, spread, target } = result;
  const length = counted(forms[0].items.length, "item");
  const finding =
    forms.length === 1
      ? `The form of ${length} has a typical standard error of ${decimal(forms[0].se, 2)}.`
      : `The ${forms.length} forms of ${length} differ in information by at most ${percent(spread, 1)} at abilities ${rangeText(result)}, and ${sharingText(result)}.`;
  if (target.length === 0) return finding;
  return `${finding} The target is met to within ${percent(Math.max(...target.map(({ miss }) => miss)), 1)}.`;
}

function precisionTable({ forms, abilities, range: [low, high] }: FormsResult): Table {
  const shown = [0, 1, 2, 3, 4].map((step) =>
    abilities.findIndex((ability) => ability > low + (step * (high - low)) / 4 - 1e-6),
  );
  return {
    kind: "table",
    title: "Information by ability",
    rows: forms.map(({ information, se }, form) => ({
      Form: formName(form),
      ...Object.fromEntries(shown.map((k) => [`At ${decimal(abilities[k], 2)}`, decimal(information[k], 2)])),
      "Typical SE": decimal(se, 3),
    })),
    note: "Typical SE is the root of the population's mean of 1 / information. Forms are matched in information and not in difficulty, so compare people by θ, never by number right.",
  };
}

function itemsTable({ forms }: FormsResult): Table {
  return {
    kind: "table",
    title: "Items, in order",
    rows: forms[0].items.map((_, position) => ({
      Position: count(position + 1),
      ...Object.fromEntries(forms.map(({ items }, form) => [formName(form), items[position]])),
    })),
  };
}

function sharedTables({ shared, forms }: FormsResult): Table[] {
  const rows = shared.map(({ id, forms: holders, isRequired }) => ({
    Item: id,
    Forms: holders.length === forms.length ? "all" : listed(holders.map(String)),
    Why: isRequired ? "No form meets the blueprint without it" : "Too few items meet the blueprint",
  }));
  return rows.length > 0 ? [{ kind: "table", title: "Shared items", rows }] : [];
}

function curves(
  result: FormsResult,
  value: (information: number, k: number) => number,
  isShown = (_: number): boolean => true,
): Series[] {
  const { forms, abilities } = result;
  return forms.map(({ information }, form) => ({
    label: formName(form),
    style: forms.length > MOST_STYLES ? PLAIN : nthStyle(form),
    mark: "line",
    points: abilities.map((x, k) => ({ x, y: value(information[k], k) })).filter(({ x }) => isShown(x)),
  }));
}

function legendOf(lines: readonly Series[]): readonly Series[] {
  return lines.length > MOST_STYLES ? [{ ...lines[0], label: "Each form" }] : lines;
}

function informationCurves(result: FormsResult): Chart {
  const lines = curves(result, (information) => information);
  const points = result.target.map(({ ability, information }) => ({ x: ability, y: information }));
  const target: Series[] =
    points.length > 0 ? [{ label: "Target", style: NEUTRAL, mark: "point", points }] : [];
  const peak = lines[0].points.reduce((best, point) => (point.y > best.y ? point : best));
  return seriesChart({
    title: "Information curves",
    caption:
      "The higher the curve, the more precise the scores: the standard error is 1 over the root of the information.",
    alternative: `Information by ability. The first form peaks at ${decimal(peak.y, 1)}, at ability ${decimal(peak.x, 1)}.`,
    isWide: lines.length === 1,
    x: { label: "Ability" },
    y: { label: "Information", fromZero: true },
    series: [...lines, ...target],
    legend: [...legendOf(lines), ...target],
  });
}

function differenceCurves(result: FormsResult): Chart {
  const { forms, range } = result;
  const average = (k: number): number => mean(forms.map(({ information }) => information[k]));
  const lines = curves(
    result,
    (information, k) => 100 * (information / average(k) - 1),
    (x) => x >= range[0] && x <= range[1],
  );
  return seriesChart({
    title: "How the forms differ",
    caption:
      "Each form's information against the average of the forms. Perfectly parallel forms would all lie at 0.",
    alternative: `The forms differ by at most ${percent(result.spread, 1)} ${rangeText(result)}.`,
    x: { label: "Ability", domain: range },
    y: { label: "Difference from the average (%)" },
    series: lines,
    legend: legendOf(lines),
  });
}

export function formsText(result: FormsResult): TextBlock[] {
  return [formsFinding(result), precisionTable(result), itemsTable(result), ...sharedTables(result)];
}

export function formsReport(result: FormsResult): Report {
  const { forms, spread, shared } = result;
  const isParallel = forms.length > 1;
  return {
    title: isParallel ? "Parallel forms" : "Fixed form",
    finding: formsFinding(result),
    lead: "This report lists the items of each form: keep it as secret as the forms.",
    highlights: [
      { label: "Forms", value: count(forms.length), detail: `of ${counted(forms[0].items.length, "item")}` },
      {
        label: "Typical standard error",
        value: decimal(Math.max(...forms.map(({ se }) => se)), 2),
        detail: isParallel ? "of the least precise form" : "over the population",
      },
      ...(isParallel
        ? [
            {
              label: "Largest difference",
              value: percent(spread, 1),
              detail: `in information, ${rangeText(result)}`,
            },
            { label: "Shared items", value: count(shared.length), detail: "in more than one form" },
          ]
        : []),
    ],
    sections: [
      {
        title: "Precision",
        blocks: [
          informationCurves(result),
          ...(isParallel ? [differenceCurves(result)] : []),
          precisionTable(result),
        ],
      },
      { title: "Items", blocks: [...sharedTables(result), itemsTable(result)] },
    ],
  };
}
