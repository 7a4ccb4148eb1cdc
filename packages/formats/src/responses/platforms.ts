import { nameKey } from "@thetakit/irt-core/internal";
import { cleanCell, parseNumber } from "../table/cells.js";
import type { TableHead, TableRow } from "../table/table.js";

/** What a testing platform adds to its export of responses. Headings are as `nameKey` gives them. */
export interface Platform {
  /** Where it keeps people's ids, the likeliest first. */
  readonly personHeadings: readonly string[];
  /** Its own columns, which hold no responses. */
  readonly ownHeading: RegExp;
  recognises(header: readonly string[]): boolean;
  /** Whether a row is its own, and no person's. */
  isOwnRow(row: TableRow, head: TableHead): boolean;
}

const QUALTRICS_MARKS = ["responseid", "startdate", "recordeddate"];

const qualtrics: Platform = {
  personHeadings: ["responseid"],
  ownHeading:
    /^((start|end|recorded)date|status|ipaddress|progress|durationinseconds|finished|responseid|recipient((last|first)name|email)|external(data)?reference|location(latitude|longitude)|distributionchannel|userlanguage)$/,
  recognises: (header) => header.some((name) => QUALTRICS_MARKS.includes(nameKey(name))),
  // Below the header come the questions' wording and, except in a workbook, their import ids.
  isOwnRow: ({ row, cells }, { header, headerRow }) =>
    row <= headerRow + 2 &&
    cells.some((cell, column) => {
      const key = nameKey(cell);
      return key.startsWith("importid") || (QUALTRICS_MARKS.includes(key) && key === nameKey(header[column]));
    }),
};

const MOODLE_QUESTION = /^(?:Q\. ?(\d+) ?\/ ?(\d+(?:[.,]\d+)?)|Response (\d+))$/i;

/** The number of the question under a heading of Moodle's, and its full marks if the cells are marks. */
export function moodleQuestion(heading: string): { number: string; fullMarks?: number } | undefined {
  const [, graded, marks, answered] = MOODLE_QUESTION.exec(heading.replace(/\s+/g, " ")) ?? [];
  if (graded) return { number: graded, fullMarks: parseNumber(marks) };
  return answered ? { number: answered } : undefined;
}

const moodle: Platform = {
  personHeadings: ["emailaddress", "username", "idnumber"],
  ownHeading:
    /^((sur|last|first|user)name|idnumber|institution|department|emailaddress|state|status|started(on)?|completed|timetaken|duration|grade\d+|(question|rightanswer)\d+)$/,
  recognises: (header) =>
    header.some((name) => /^Grade ?\/ ?\d/i.test(name) || moodleQuestion(name)?.fullMarks !== undefined),
  isOwnRow: ({ cells }) => /^(overall|group) average$/i.test(cleanCell(cells.find(Boolean) ?? "")),
};

/** Why a row is refused, if it is one of a header and not a person's. */
export function headerRowProblem(
  { row, cells }: TableRow,
  head: TableHead,
  person: number,
): string | undefined {
  if (row <= head.headerRow + 2 && cells.some((cell) => cell.includes('{"ImportId"')))
    return "this row and the one above are Qualtrics's headings; keep its column ResponseId, or delete them";
  if (person >= 0 && cells[person] !== "" && cells[person] === head.header[person])
    return "this row repeats the header; delete it";
  return undefined;
}

export function platformOf(header: readonly string[]): Platform | undefined {
  return [qualtrics, moodle].find((platform) => platform.recognises(header));
}
