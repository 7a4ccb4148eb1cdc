import { mention } from "@thetakit/irt-core";
import { quoted } from "../names.js";
import { summaryRowProblem } from "../table/cells.js";

/** Letter case counts, since Na and Nan are names. */
const NO_ID = /^(|NA|<NA>|#?N\/A|n\/a|NaN|nan|NULL|null|None|undefined|#[A-Z]+[!?])$/;
/** A spreadsheet shows a number of twelve digits or more as 1.23457E+11, and saves what it shows. */
const SCIENTIFIC = /^\d([.,]\d+)?e\+(1[1-9]|[2-9]\d)$/i;
/** A spreadsheet keeps so many digits of a number, and writes zeros for the rest. */
const KEPT_DIGITS = 15;
/** Ids that were not rounded end in so many zeros between them once in 10,000 files. */
const TELLING_ZEROS = 4;

const EXPORT_AGAIN = `so people may share one; export the ids again as text, or name another column with ${mention("personColumn")}`;

/** Finds ids that may stand for several people. */
export class IdCheck {
  /** Digits past those that a spreadsheet keeps, while all of them are zeros. */
  private zeros = 0;
  private example = "";

  /** Why this id is refused, if it is. */
  problemOf(id: string): string | undefined {
    if (NO_ID.test(id))
      return `the person's id is missing${id && `, found ${quoted(id)}`}; every row needs one`;
    if (SCIENTIFIC.test(id)) return `a spreadsheet has rounded the id ${quoted(id)}, ${EXPORT_AGAIN}`;
    return summaryRowProblem(id);
  }

  /** Takes each person's id once. */
  add(id: string): void {
    if (id.length <= KEPT_DIGITS || this.zeros < 0 || !/^[1-9]\d*$/.test(id)) return;
    this.zeros += /^0+$/.test(id.slice(KEPT_DIGITS)) ? id.length - KEPT_DIGITS : -Infinity;
    this.example = id;
  }

  /** Why the ids are refused as a whole, if they are. */
  get problem(): string | false {
    return (
      this.zeros >= TELLING_ZEROS &&
      `a spreadsheet has rounded the ids to ${KEPT_DIGITS} digits, as in ${quoted(this.example)}, ${EXPORT_AGAIN}`
    );
  }
}
