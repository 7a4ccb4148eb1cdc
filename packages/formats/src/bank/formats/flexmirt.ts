import { sigmoid } from "@thetakit/irt-core/internal";
import { parseNumber } from "../../table/cells.js";
import { firstRows } from "../../table/delimited.js";
import { type BankPopulation, factorPopulation } from "../bank-population.js";
import type { BankDraft, DraftItem } from "../draft.js";
import type { BankFormat } from "../format.js";
import { slopeIntercept, stepIntercepts } from "./slope-intercept.js";

/** 1, label, group, factors, model, categories, and then parameters. */
const ITEM_LINE = /^"?1"?([\t,;])[^\t,;]*(?:\1"?\d+"?){4}\1"?-?[\d.]/;
const MODEL = { threePl: 1, graded: 2, nominal: 3 };
const PRIOR = { normal: 0, histogram: 1 };
const CONTRAST = { trend: 0, identity: 1 };

type Parameters = Omit<DraftItem, "id">;

/**
 * The intercepts of categories 0 to m − 1 from their m − 1 contrasts γ. The trend basis is a line and then
 * sines: cₖ = γ₁k + Σⱼ γⱼ₊₁ sin(πjk / (m − 1)) (Thissen, Cai & Bock, 2010).
 */
function categoryIntercepts(basis: number, contrasts: readonly number[]): number[] {
  if (basis === CONTRAST.identity) return [0, ...contrasts];
  const last = contrasts.length;
  const term = (j: number, k: number): number => (j === 0 ? k : Math.sin((Math.PI * j * k) / last));
  return Array.from({ length: last + 1 }, (_, k) =>
    contrasts.reduce((sum, gamma, j) => sum + gamma * term(j, k), 0),
  );
}

/** A nominal item is a GPCM item when its scoring function is the line 0, 1, 2, … */
function partialCredit(values: readonly number[], steps: number, factors: number): Parameters | undefined {
  const [scoringBasis, linear, ...curved] = values.slice(0, steps + 1);
  const [basis, ...contrasts] = values.slice(steps + 1 + factors);
  const isLinear = scoringBasis === CONTRAST.trend && linear === 1 && curved.every((alpha) => alpha === 0);
  if (!isLinear || !Object.values(CONTRAST).includes(basis)) return undefined;
  const { locate, ...slopes } = slopeIntercept(values.slice(steps + 1, steps + 1 + factors));
  return {
    model: "GPCM",
    ...slopes,
    thresholds: stepIntercepts(categoryIntercepts(basis, contrasts)).map(locate),
  };
}

/** An item's parameters from the numbers after its group, or what is wrong with them. */
function parametersOf([factors, model, categories, ...values]: readonly number[]): Parameters | string {
  const steps = categories - 1;
  const count = { [MODEL.threePl]: 2, [MODEL.graded]: steps, [MODEL.nominal]: 2 * steps + 2 }[model];
  if (count === undefined) return `flexMIRT's model ${model} is not supported; 3PL, graded and GPC items are`;
  const nominal = "flexMIRT's nominal model is not supported, except as GPC with the usual contrasts";
  if (values.length !== count + factors) {
    const problem = `expected ${count + factors} parameters, found ${values.length}`;
    return model === MODEL.nominal ? `${nominal}: ${problem}` : problem;
  }
  if (model === MODEL.nominal) return partialCredit(values, steps, factors) ?? nominal;
  const { locate, ...slopes } = slopeIntercept(values.slice(count));
  // Guessing is stored as its logit.
  if (model === MODEL.threePl)
    return { model: "3PL", ...slopes, b: locate(values[1]), c: sigmoid(values[0]) };
  const thresholds = values.slice(0, steps).map(locate);
  return steps === 1 ? { ...slopes, b: thresholds[0] } : { model: "GRM", ...slopes, thresholds };
}

function readItem(row: number, cells: readonly string[], draft: BankDraft): void {
  const fields = cells.slice(3).map((cell) => cell.trim());
  const values = draft.numbers(
    row,
    fields.map((_, k) => String(k + 4)),
    fields,
  );
  const parameters = draft.hasFault(row) ? {} : parametersOf(values);
  if (typeof parameters === "string") draft.fault(row, undefined, `item "${cells[1]}": ${parameters}`);
  draft.add(row, { id: cells[1].trim(), ...(typeof parameters === "object" && parameters) });
}

/** 0, label, group, factors, the prior's kind, a histogram's size and reach, the means, and the lower triangle. */
function groupPopulation(cells: readonly string[]): BankPopulation | undefined {
  const [factors, kind, ...rest] = cells.slice(3).map((cell) => parseNumber(cell.trim()));
  const values = rest.slice(kind === PRIOR.histogram ? 2 : 0).slice(0, (factors * (factors + 3)) / 2);
  const isWhole = values.length === (factors * (factors + 3)) / 2 && values.every(Number.isFinite);
  if (!Object.values(PRIOR).includes(kind) || !isWhole) return undefined;
  return factorPopulation(values.slice(0, factors), (i, j) => values[factors + (i * (i + 1)) / 2 + j]);
}

/** The first group's abilities are the population. */
function readGroups(groups: readonly (readonly string[])[], draft: BankDraft): void {
  const [first, ...others] = groups.map(groupPopulation);
  if (first) draft.populations.push(first);
  else if (groups.length > 0) draft.warn("the group's mean and variance are in a form that is not read");
  if (first && others.some((other) => JSON.stringify(other) !== JSON.stringify(first)))
    draft.warn(`the groups' abilities differ; the population is taken to be the first, "${groups[0][1]}"`);
}

export const flexmirtFormat: BankFormat = {
  name: "flexmirt",
  description: "flexMIRT -prm.txt",
  scale: 1,
  recognises: ({ lines }) => ITEM_LINE.test(lines.find((line) => line.trim() !== "") ?? ""),
  read({ lines }, draft): void {
    const delimiter = ITEM_LINE.exec(lines.find((line) => ITEM_LINE.test(line)) ?? "")?.[1] ?? "\t";
    const seen = new Map<string, { group: string; parameters: string }>();
    const rows = firstRows(lines.join("\n"), delimiter, 0);
    readGroups(
      rows.filter(([kind]) => kind.trim() === "0"),
      draft,
    );
    for (const [index, cells] of rows.entries()) {
      const [kind, label, group] = cells.map((cell) => cell.trim());
      if (kind === "0" || cells.join("").trim() === "") continue;
      const parameters = cells.slice(3).join(" ").trim();
      const earlier = seen.get(label);
      if (kind !== "1" || cells.length < 7) {
        draft.fault(index + 1, undefined, "this is neither an item (1, label, group, …) nor a group (0, …)");
      } else if (earlier === undefined || earlier.group === group) {
        seen.set(label, { group, parameters });
        readItem(index + 1, cells, draft);
      } else if (earlier.parameters !== parameters) {
        draft.fault(index + 1, undefined, `item "${label}" differs between groups; keep one group's rows`);
      }
    }
  },
};
