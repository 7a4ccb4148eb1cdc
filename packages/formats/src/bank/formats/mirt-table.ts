import { nameKey, sigmoid } from "@thetakit/irt-core/internal";
import { isMissing, parseNumber } from "../../table/cells.js";
import type { Table } from "../../table/table.js";
import { type BankPopulation, factorPopulation } from "../bank-population.js";
import type { BankDraft } from "../draft.js";

const ITEMS = /^items[._ ]/i;
const LOGIT = /^logit([gu])$/;

/** `write.csv(coef(fit, simplify = TRUE))` ends with a column of means, and one of covariances for each factor. */
function momentColumns({ header }: Table): number[] {
  const means = header.map(nameKey).indexOf("means");
  if (means < 0 || !header.some((heading) => ITEMS.test(heading))) return [];
  const factors = header.filter((heading) => /^itemsa\d*$/.test(nameKey(heading))).length;
  // Under factors' names of the user's own, they are known only by their place.
  const named = [...header.keys()].filter((at) => /^(cov[._ ].+|F1)$/i.test(header[at]));
  return named.length === factors ? [means, ...named] : [...header.keys()].slice(means, means + 1 + factors);
}

/** The items' columns under their own names, with asymptotes that were given as logits turned into proportions. */
export function itemsPart(table: Table): Table {
  const moments = momentColumns(table);
  const isKept = (_: string, at: number): boolean => !moments.includes(at);
  const header = table.header.map((heading) => heading.replace(ITEMS, ""));
  const asymptotes = header.map((heading) => LOGIT.exec(nameKey(heading))?.[1]);
  const plain = (cell: string, at: number): string => {
    const logit = asymptotes[at] ? parseNumber(cell.replace(/inf$/i, "999")) : Number.NaN;
    return Number.isNaN(logit) ? cell : String(sigmoid(logit));
  };
  return {
    ...table,
    header: header.map((heading, at) => asymptotes[at] ?? heading).filter(isKept),
    rows: table.rows.map(({ row, cells }) => ({ row, cells: cells.map(plain).filter(isKept) })),
  };
}

/** R repeats the means and the covariance matrix down the rows of the items. */
export function mirtPopulation(table: Table, draft: BankDraft): BankPopulation | undefined {
  const [means, ...covariances] = momentColumns(table);
  const factors = covariances.length;
  const { rows, header } = table;
  if (means === undefined) return undefined;
  if (factors === 0 || rows.length < factors)
    draft.refuse("the population's covariances must follow its means", table.headerRow, header[means]);
  for (const column of [means, ...covariances]) {
    const stray = rows.find(
      ({ cells }, k) => !isMissing(cells[column]) && cells[column] !== rows[k % factors].cells[column],
    );
    if (stray)
      draft.refuse(
        "the population's moments do not repeat as mirt wrote them; were rows sorted or deleted?",
        stray.row,
        header[column],
      );
  }
  const number = (k: number, column: number): number => {
    const value = parseNumber(rows[k].cells[column]);
    const isVariance = column === covariances[k];
    if (isVariance ? value > 0 : Number.isFinite(value)) return value;
    return draft.refuse(
      `expected the population's ${isVariance ? "variance" : "mean or covariance"}`,
      rows[k].row,
      header[column],
    );
  };
  return factorPopulation(
    covariances.map((_, k) => number(k, means)),
    (i, j) => number(i, covariances[j]),
  );
}
