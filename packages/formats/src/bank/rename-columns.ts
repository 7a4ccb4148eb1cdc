import { InputError, nameKey } from "@thetakit/irt-core/internal";
import { quoted, suggestion } from "../names.js";
import type { Table } from "../table/table.js";

/** The name of a column that is not to be read. */
const IGNORE = "ignore";

/** The user's word on which heading holds which field. */
export class ColumnNames {
  private readonly pairs: (readonly [name: string, heading: string])[];
  private readonly found = new Set<string>();
  private readonly seen = new Set<string>();

  constructor(stated: Readonly<Record<string, string | readonly string[]>> = {}) {
    this.pairs = Object.entries(stated).flatMap(([name, headings]) =>
      [headings].flat().map((heading) => [name, heading] as const),
    );
    const twice = this.pairs.find(
      ([, heading], k) => this.pairs.findIndex((pair) => pair[1] === heading) < k,
    );
    if (twice) throw new InputError({ setting: "columns", problem: `names ${quoted(twice[1])} twice` });
  }

  isHeading(cell: string): boolean {
    return this.pairs.some(([, heading]) => nameKey(heading) === nameKey(cell));
  }

  /** The file's own heading for a name. */
  headingOf(name: string): string {
    return this.pairs.find((pair) => pair[0] === name)?.[1] ?? name;
  }

  /** The table under the stated names. A column that had one of them gives way, and is not read. */
  applyTo(table: Table): Table {
    if (this.pairs.length === 0) return table;
    const names = new Map<number, string>();
    for (const heading of table.header) this.seen.add(heading);
    for (const [name, heading] of this.pairs) {
      const exact = table.header.indexOf(heading);
      const at = exact >= 0 ? exact : table.header.findIndex((each) => nameKey(each) === nameKey(heading));
      if (at < 0) continue;
      names.set(at, name);
      this.found.add(heading);
    }
    // Only letter case tells d from D.
    const keyOf = (name: string): string => (name === "D" ? name : nameKey(name));
    const taken = new Set([...names.values()].map(keyOf));
    const isKept = (_: string, at: number): boolean =>
      names.has(at) ? names.get(at) !== IGNORE : !taken.has(keyOf(table.header[at]));
    return {
      ...table,
      header: table.header.map((heading, at) => names.get(at) ?? heading).filter(isKept),
      rows: table.rows.map(({ row, cells }) => ({ row, cells: cells.filter(isKept) })),
    };
  }

  /** @throws InputError for a heading that none of the tables had. */
  requireAllFound(): void {
    const [, absent] = this.pairs.find(([, heading]) => !this.found.has(heading)) ?? [];
    if (absent === undefined) return;
    const headings = [...this.seen].slice(0, 20).join(", ");
    const hint = headings ? `; the columns are ${headings}` : "; this format has no headings";
    const problem = `names ${quoted(absent)}, which is no column of the bank${suggestion(absent, this.seen) || hint}`;
    throw new InputError({ setting: "columns", problem });
  }
}
