import { InputError, type Item, type ItemBank, nameKey, suggestion } from "@thetakit/irt-core/internal";
import type { Value } from "./schema.js";

const LISTED = 12;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const PARAMETERS = ["id", "model", "a", "b", "c", "d", "dimension"] as const;

const numberIn = (cell: string): number => (NUMBER.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN);

/** The first few of some names, for a message. */
export function listed(names: readonly string[]): string {
  return [...names.slice(0, LISTED), ...(names.length > LISTED ? ["…"] : [])].join(", ");
}

/** One attribute of every item, or of every passage. */
export class Attribute {
  /** "" where there is no value. */
  readonly cells: readonly string[];
  /** Who has each value, in order of first appearance. */
  readonly holders = new Map<string, number[]>();
  private readonly spellings = new Map<number, string[]>();

  constructor(
    readonly name: string,
    cells: readonly string[],
    private readonly table: AttributeTable,
  ) {
    this.cells = cells.map((cell) => (cell === "NA" && name !== "id" ? "" : cell));
    for (const [index, cell] of this.cells.entries()) {
      if (cell === "" || this.holders.get(cell)?.push(index)) continue;
      this.holders.set(cell, [index]);
      const number = numberIn(cell);
      if (!Number.isNaN(number) && !this.spellings.get(number)?.push(cell))
        this.spellings.set(number, [cell]);
    }
  }

  get isNumeric(): boolean {
    return [...this.holders.keys()].every((cell) => NUMBER.test(cell));
  }

  /** NaN where there is no value. @throws InputError if a value is not a number. */
  numbers(): Float64Array {
    return Float64Array.from(this.cells, (cell, index) => {
      if (cell === "" || NUMBER.test(cell)) return numberIn(cell);
      throw new InputError(
        `${this.name} must be a number here, but ${this.table.describe(index)} has "${cell}"`,
      );
    });
  }

  /** The cell that a stated value means. @throws InputError if nobody has it, since that is most likely a slip. */
  spell(value: Value): string {
    const found = this.cellsMeaning(value);
    if (found.length === 1) return found[0];
    if (found.length > 1) {
      const options = found.map((cell) => `"${cell}"`).join(" or ");
      throw new InputError(`${this.name} ${value} could be ${options}; write the one you mean in quotes`);
    }
    const known = [...this.holders.keys()];
    const hint = this.name === "id" ? "" : `; its values are ${listed(known.sort())}`;
    throw new InputError(
      `no ${this.table.unit} has the ${this.name} ${JSON.stringify(value)}${suggestion(String(value), known) || hint}`,
    );
  }

  /** @throws InputError if one of `indices` has no value. */
  requireFor(indices: Iterable<number>): void {
    for (const index of indices) {
      if (this.cells[index] === "") throw new InputError(`${this.table.describe(index)} has no ${this.name}`);
    }
  }

  private cellsMeaning(value: Value): readonly string[] {
    if (typeof value === "string") return this.holders.has(value) ? [value] : [];
    if (typeof value === "number") return this.spellings.get(value) ?? [];
    const word = value ? /^(true|t|1)$/i : /^(false|f|0)$/i;
    return [...this.holders.keys()].filter((cell) => word.test(cell));
  }
}

/** The attributes of items or of passages, by name. */
export class AttributeTable {
  private readonly found = new Map<string, Attribute>();

  constructor(
    readonly unit: "item" | "passage",
    readonly ids: readonly string[],
    readonly names: readonly string[],
    private readonly cellsOf: (name: string) => readonly string[],
  ) {}

  describe(index: number): string {
    return `${this.unit} "${this.ids[index]}"`;
  }

  /** The exact name, or else those that differ only in letter case and punctuation. */
  namesLike(stated: string): string[] {
    return this.names.includes(stated)
      ? [stated]
      : this.names.filter((name) => nameKey(name) === nameKey(stated));
  }

  attribute(stated: string): Attribute {
    const { names, found } = this;
    const [name, other] = this.namesLike(stated);
    if (name === undefined)
      throw new InputError(`${this.unit}s have no attribute "${stated}"; they have ${listed(names)}`);
    if (other !== undefined)
      throw new InputError(`"${stated}" could be the attribute "${name}" or "${other}"`);
    if (!found.has(name)) found.set(name, new Attribute(name, this.cellsOf(name), this));
    return found.get(name) as Attribute;
  }
}

/** The names that any of some records has. */
export function namesIn(records: readonly object[]): string[] {
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);
  return [...names];
}

export function cellOf(record: Readonly<Record<string, Value>>, name: string): string {
  return Object.hasOwn(record, name) ? String(record[name]) : "";
}

/** A bank's other columns, and its items' id, model, dimension and parameters. */
export function itemAttributes({ items }: ItemBank): AttributeTable {
  const own = namesIn(items.map(({ attributes }) => attributes));
  return new AttributeTable(
    "item",
    items.map(({ id }) => id),
    [...new Set([...own, ...PARAMETERS])],
    (name) =>
      items.map((item) =>
        own.includes(name) ? cellOf(item.attributes, name) : String(item[name as keyof Item] ?? ""),
      ),
  );
}
