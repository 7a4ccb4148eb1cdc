import type { BankDraft } from "../draft.js";
import type { BankFormat } from "../format.js";
import { printedErrors } from "./printed-errors.js";

/** The test's name in 8 characters; then blocks, items, the model's code and two more codes in 5 each. */
const TEST_LINE = /^(.{8})[ \d]{4}\d([ \d]{4}\d)([ \d]{4}\d)(?:[ \d]{4}\d){2}\s*$/;
/** The block's name in 8 characters, categories in 5 and the item's name in 4; then numbers in 10 each. */
const ITEM_LINE = /^.{8}[ \d]{4}\d.{4}(?:[ \d-]{4}\.\d{5}|\*{10}){6}/;
const NUMBER_LINE = /^(?:[ \d-]{4}\.\d{5})+\s*$/;

interface Line {
  readonly row: number;
  readonly text: string;
}

/** A block's items share the category parameters that follow them. Those are followed by their errors. */
function readBlock(items: readonly Line[], numbers: readonly number[], code: number, draft: BankDraft): void {
  const isGraded = code <= 4;
  for (const { row, text } of items) {
    const cell = (at: number): string => text.slice(17 + 10 * at, 27 + 10 * at);
    const field = (name: string, at: number): number => draft.number(row, name, cell(at));
    const errorOf = (at: number): number => Number(cell(at + 1));
    const id = text.slice(13, 17).trim();
    const categories = Number(text.slice(8, 13));
    const [a, location, c] = [field("slope", 0), field("location", 2), field("guessing", 4)];
    if (a === 0 && location === 0) {
      draft.warn(`item "${id}" was skipped in the calibration, and is left out`, row);
      continue;
    }
    if (numbers.length !== 2 * categories) {
      draft.fault(row, undefined, `${categories} category parameters and their errors must follow the block`);
    }
    // One of the parameters is padding: the last of a graded block, the first of a partial-credit one.
    const first = isGraded ? 0 : 1;
    const [offsets, offsetErrors] = [first, first + categories].map((at) =>
      numbers.slice(at, at + categories - 1),
    );
    const thresholds = offsets.map((offset) => Number((location - offset).toFixed(5)));
    // The file has no covariances, so the errors of the location and the offsets are taken to be independent.
    const errors = offsetErrors.map((error) => Number(Math.hypot(errorOf(2), error).toFixed(5)));
    if (categories === 2) {
      const se = printedErrors({ a: errorOf(0), b: errors[0], c: c > 0 ? errorOf(4) : 0 });
      draft.add(row, { id, a, b: thresholds[0], c, se });
    } else {
      const se = printedErrors({ a: errorOf(0), thresholds: errors });
      draft.add(row, { id, model: isGraded ? "GRM" : "GPCM", a, c, thresholds, se });
    }
  }
}

export const parscaleFormat: BankFormat = {
  name: "parscale",
  description: "PARSCALE .PAR",
  scaleHint: "it is SCALE in the CALIB command of PARSCALE's command file",
  recognises: ({ lines }) =>
    lines.slice(0, 10).some((line) => TEST_LINE.test(line)) && lines.some((line) => ITEM_LINE.test(line)),
  read({ lines }, draft): void {
    const start = lines.slice(0, 10).findIndex((line) => TEST_LINE.test(line));
    if (start < 0) draft.refuse("a PARSCALE .PAR file has the test's name, sizes and model here", 3);
    const [, , declared, code] = (TEST_LINE.exec(lines[start]) as RegExpExecArray).map(Number);
    if (![3, 5, 7].includes(code)) {
      const model = code === 1 ? "normal-ogive graded model (code 1)" : `model with code ${code}`;
      const supported = "the logistic graded and the partial-credit models, with item locations, are";
      draft.refuse(`PARSCALE's ${model} is not supported; ${supported}`, start + 1);
    }
    let items: Line[] = [];
    let numbers: number[] = [];
    let found = 0;
    for (const [index, text] of lines.entries()) {
      const row = index + 1;
      if (index <= start || text.trim() === "") continue;
      if (ITEM_LINE.test(text)) {
        if (numbers.length > 0) {
          readBlock(items, numbers, code, draft);
          [items, numbers] = [[], []];
        }
        items.push({ row, text });
        found++;
      } else if (found > 0 && NUMBER_LINE.test(text)) {
        for (const field of text.trimEnd().match(/.{10}/g) ?? []) numbers.push(Number(field));
      } else if (found > 0 && (TEST_LINE.test(text) || /^GROUP/.test(text))) {
        draft.refuse("a second subtest or group starts here; keep one to a file", row);
      } else if (found > 0) draft.fault(row, undefined, "this is neither an item nor category parameters");
    }
    readBlock(items, numbers, code, draft);
    draft.expectItems(declared, start + 1, found);
  },
};
