import { findItemModel, mention, nameKey, PHASES } from "@thetakit/irt-core/internal";
import { nearestName, quoted } from "../names.js";
import { isMissing, parseNumber } from "../table/cells.js";
import type { Table } from "../table/table.js";
import type { BankDraft } from "./draft.js";
import { type Field, FOREIGN_PARAMETER, HEADINGS } from "./headings.js";
import { modelNamed } from "./stated-model.js";

const STANDARD_ERROR =
  /^se[abcdgu]\d*$|^([abcdgu]\d*|slope|location|guess(ing)?|step\d+|threshold\d*)se$|err|(^|[\W_])s\.?[ed]([\W_]|$)/i;
/** Figures about an item that are no parameters: classical and fit statistics, times, rates and weights. */
const STATISTIC =
  /^(n|p|r|rit|rir|z|df)$|se$|pval|prop|percent|pct|correct|facility|bis|corr|fit|msq|mnsq|zstd|chi|x2|rms|mean|average|time|sec|minute|duration|expos|weight|info|count|words|length|score|point|level|grade|version|standard|objective/;
/** What programs and papers call parameters. */
const PARAMETER =
  /^(s|[abcdgu][ij]?\d*|(par|param|parameter)\d+|log[a-z]?)$|logit|step|thresh|thurst|^(tau|delta|beta|gamma|kappa|lambda|alpha|xi|xsi|axsi|zeta|omega|phi|cat\d|bcat|extrmt|catgr)|intercept|asym|slip|guess|easiness|loading|^scal(e|ing)$/;

function fieldSuggestedBy(
  heading: string,
  cells: readonly string[],
  absent: readonly Field[],
): Field | undefined {
  const values = cells.map(parseNumber);
  const isNumeric = !values.some(Number.isNaN);
  const holds: Partial<Record<Field, boolean>> = {
    model: cells.every((cell) => findItemModel(modelNamed(cell))),
    pool: cells.every((cell) => PHASES.some((phase) => phase === cell.toLowerCase())),
    c: values.every((value) => value >= 0 && value <= 0.6) && /^c.?$|^c\W|guess|chance|lower/i.test(heading),
  };
  const fields: Field[] = ["model", "dimension", "pool", ...(isNumeric ? (["a", "c", "d"] as const) : [])];
  return fields.find((field) => {
    if (!absent.includes(field)) return false;
    const names = HEADINGS[field].filter((name) => name.length > 3 && name[0] === nameKey(heading)[0]);
    return holds[field] || nearestName(heading, names);
  });
}

/**
 * A parameter that was taken for an attribute would change the items without a symptom. So a column is refused if
 * its heading or its values suggest one, and any other column of fractions is named, unless a model is stated.
 */
export function checkOtherColumns(
  { header, headerRow, rows }: Table,
  columns: readonly number[],
  absent: readonly Field[],
  isModelStated: boolean,
  draft: BankDraft,
): void {
  const stemOf = (column: number): string | undefined => /^(.*\D)\d+$/.exec(nameKey(header[column]))?.[1];
  const unexplained: string[] = [];
  for (const column of columns) {
    const heading = header[column];
    const key = nameKey(heading);
    const cells = rows.map(({ cells }) => cells[column]).filter((cell) => !isMissing(cell));
    const refuse = (problem: string, field = "FIELD"): never =>
      draft.refuse(
        `${problem}. Say what it holds with ${mention("columns")} ${field}=${heading}, or leave it out with ignore=${heading}; to keep it as an attribute, give it quite another name`,
        headerRow,
        heading,
      );
    if (FOREIGN_PARAMETER.test(key))
      refuse(`slopes are headed a or a_DIMENSION; for mirt's, use ${mention("format")} mirt`);
    if (cells.length === 0) continue;
    const field = fieldSuggestedBy(heading, cells, absent);
    if (field) refuse(`this looks like the column ${field}`, field);
    const values = cells.map(parseNumber).filter(Number.isFinite);
    if (values.length < cells.length / 2 || values.every(Number.isInteger)) continue;
    if (STANDARD_ERROR.test(heading)) continue;
    if (PARAMETER.test(key)) refuse("this may be an item parameter, but not one that is read");
    if (isModelStated || STATISTIC.test(key)) continue;
    const unless = `unless ${mention("model")} says otherwise`;
    if (stemOf(column) && columns.some((other) => other !== column && stemOf(other) === stemOf(column)))
      refuse(`numbered columns like this may be an item's steps, ${unless}`, "b1");
    if (absent.includes("c") && values.every((value) => value >= 0 && value <= 0.5))
      refuse(`these values may be guessing, ${unless}`, "c");
    unexplained.push(quoted(heading));
  }
  if (unexplained.length > 0)
    draft.warn(`read as attributes, not as parameters: ${unexplained.join(", ")}; see ${mention("columns")}`);
}
