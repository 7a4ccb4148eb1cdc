import type { Answers, ItemBank, PersonRecord, Phase } from "@thetakit/irt-core";
import type { InputFile, InputStream } from "../input.js";

export interface ResponseOptions {
  /** A table of items' right choices. With it, cells hold the choices made and not scores. */
  readonly key?: InputFile;
  /** Codes for an item that was shown and left unanswered. It scores 0. "blank" is an empty cell. */
  readonly omitted?: readonly string[];
  /**
   * Codes, beside an empty cell and NA, for an item that was not given. It is left out. "blank" states that empty
   * proctored cells hide no skipped item, and "unlisted" that no row of a long file does by being absent.
   */
  readonly notGiven?: readonly string[];
  /** The code of each item's lowest category. Without it that is 0, and answers that seem to count from 1 are refused. */
  readonly lowestScore?: 0 | 1;
  /** Ids of items whose answers and keys are passed over. The bank need not hold them. */
  readonly drop?: readonly string[];
  /** Passes over the columns and items that the bank lacks, and names them to `onWarning`. */
  readonly ignoreUnknown?: boolean;
  /** Takes answers that contradict the bank or the key. */
  readonly trustBank?: boolean;
  readonly onWarning?: (message: string) => void;
  /** Columns that are not responses, such as a name or a group. Any other unknown column is refused. */
  readonly extra?: readonly string[];
  /** The heading of the people's ids, if it is not a usual one such as person or id. */
  readonly personColumn?: string;
  /** Ids of items that the initial test gives unscored. Those answers are left out, and the bank need not hold them. */
  readonly pretest?: readonly string[];
  /** Refuses an answer that has neither a phase nor an item with a pool. Otherwise it counts as initial. */
  readonly requirePhases?: boolean;
}

export interface ColumnOptions extends ResponseOptions {
  /** An item that the catalogue lacks joins it, and is not refused. */
  readonly addItems?: boolean;
  /** Refuses answers, on one occasion or both, that contradict the catalogue's bank. */
  readonly checkAgainst?: { readonly bank: ItemBank; readonly phase?: Phase | "both" };
  readonly keepChoices?: boolean;
  /** Reads a long file's column `seconds`, which is otherwise passed over. */
  readonly keepTimes?: boolean;
  /** Response times in seconds, with a row for each person and a column for each item. */
  readonly times?: InputFile | InputStream;
  /** The heading of a long file's response times, if it is not `seconds`. They are then kept. */
  readonly secondsColumn?: string;
}

/** Everything that a response file says of one person. Answers are in the file's order. */
export interface ResponseRecord extends PersonRecord {
  /** By the names in `ResponseOptions.extra`. */
  readonly extra: Readonly<Record<string, string>>;
  /** The person's first row. */
  readonly row: number;
}

export interface OccasionOptions extends Omit<ResponseOptions, "requirePhases"> {
  /** Which answers to keep. Without it, a file that holds both occasions is refused. */
  readonly phase?: Phase | "both";
}

/** One person's answers on one occasion. */
export interface PersonAnswers extends Omit<ResponseRecord, Phase> {
  readonly answers: Answers;
}
