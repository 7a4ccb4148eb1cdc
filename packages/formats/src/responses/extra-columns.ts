import { type Item, mention, nameKey, sum } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import { cleanCell, isMissing } from "../table/cells.js";
import type { TableRow } from "../table/table.js";
import { RESPONSE_HEADINGS } from "./layout.js";
import { itemOf, phaseOf, type RowReader } from "./row-reader.js";

/** A column that changes between this share of people's successive rows describes answers, as a time does. */
const RESTLESS = 0.75;

interface Change {
  readonly row: number;
  readonly from: string;
  readonly to: string;
  count: number;
}

/** How one column changes between the rows of one person on one occasion. */
class ColumnChanges {
  /** The first change, by person. */
  readonly changes = new Map<number, Change>();
  private readonly latest: (string | undefined)[][] = [[], []];
  private pairs = 0;

  add(person: number, phase: number, row: number, value: string): void {
    const latest = this.latest[phase];
    while (latest.length <= person) latest.push(undefined);
    const from = latest[person];
    if (from !== undefined) this.pairs++;
    if (from === value) return;
    latest[person] = structuredClone(value);
    if (from === undefined || nameKey(from) === nameKey(value)) return;
    const change = this.changes.get(person);
    if (change) change.count++;
    else this.changes.set(person, { row, from, to: latest[person], count: 1 });
  }

  /** Two people under one id change a column once. One that describes answers changes often, and for many. */
  describesAnswers(people: number): boolean {
    const counts = [...this.changes.values()].map(({ count }) => count);
    const again = counts.filter((count) => count > 1).length;
    const total = sum(counts);
    return total >= RESTLESS * this.pairs || again >= Math.max(2, counts.length / 2, people / 4);
  }
}

const describesItem = (value: string, item?: Item): boolean =>
  item !== undefined && (item.dimension === value || Object.values(item.attributes).includes(value));

/** People's extra columns, in a file that gives a person several rows. */
export class ExtraColumns {
  /** By person. A column may be filled on any of their rows, and one that varies keeps its first value. */
  readonly values: Record<string, string>[] = [];
  private readonly watched: { column: number; changes: ColumnChanges }[];

  constructor(private readonly reader: RowReader) {
    this.watched = reader.context.layout.extra
      .filter(([name]) => !RESPONSE_HEADINGS.includes(nameKey(name)))
      .map(([, column]) => ({ column, changes: new ColumnChanges() }));
  }

  /** Takes the row that the reader has just read. */
  add(row: TableRow): void {
    const { person, words, count, context } = this.reader;
    for (const { column, changes } of count > 0 ? this.watched : []) {
      const value = cleanCell(row.cells[column]);
      if (isMissing(value) || describesItem(value, context.items.catalogue.calibrated[itemOf(words[0])]))
        continue;
      changes.add(person, phaseOf(words[0]), row.row, value);
    }
    const kept = this.values[person];
    if (kept && Object.values(kept).every(Boolean)) return;
    const filled = Object.entries(kept ?? {}).filter(([, value]) => value !== "");
    // A copy, since a slice of the file's text would keep all of that piece alive.
    this.values[person] = structuredClone({ ...this.reader.extra(row), ...Object.fromEntries(filled) });
  }

  /** Reports each id whose rows describe two people. */
  checkSharedIds(): void {
    const { roster, context } = this.reader;
    const { head, faults } = context;
    for (const { column, changes } of this.watched) {
      if (changes.describesAnswers(roster.size)) continue;
      for (const [person, { row, from, to }] of changes.changes) {
        const problem = `two people seem to share the id ${quoted(roster.id(person))}: it has ${quoted(from)} above, and ${quoted(to)} here. Give each their own id or, if this column may vary, pass over it with ${mention("ignoreUnknown")} in place of ${mention("extra")}`;
        faults.add({ file: head.file, row, column: head.header[column], problem });
      }
    }
  }
}
