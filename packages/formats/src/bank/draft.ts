import { type Fault, FaultList, InputError, type ItemInput } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import { isMissing, parseNumber } from "../table/cells.js";
import type { BankPopulation } from "./bank-population.js";
import type { StepForm } from "./steps.js";

/** An item before the scaling constant is settled. */
export type DraftItem = Omit<ItemInput, "D"> & { readonly D?: number };

export interface DraftEntry {
  item: DraftItem;
  readonly row: number;
  /** False once a fault has been reported that leaves its parameters unknown. */
  sound: boolean;
}

/** What has been read from one file of a bank. Reading goes on past a fault, so that all are listed together. */
export class BankDraft {
  entries: DraftEntry[] = [];
  /** Faults of the file. Those of its items are kept apart, since an item may yet be dropped. */
  readonly faults = new FaultList();
  readonly warnings: Fault[] = [];
  /** The file's own heading for a column of the plain layout, for messages. */
  readonly headings = new Map<string, string>();
  /** Whether rows are lines or spreadsheet rows, and not positions in a JSON list. */
  hasRows = true;
  /** Whether a column D of ones could as well be the upper asymptote. */
  ambiguousScale = false;
  /** Whether some item took its model, or the form of its steps, from the user. */
  usesStatedModel = false;
  usesStatedSteps = false;
  /** One for all its dimensions, or one for each. */
  populations: BankPopulation[] = [];
  readonly faultyRows = new Map<number, Fault[]>();

  constructor(
    readonly file: string,
    readonly steps?: StepForm,
  ) {}

  remove(isRemoved: (entry: DraftEntry) => boolean): void {
    for (const { row } of this.entries.filter(isRemoved)) this.faultyRows.delete(row);
    this.entries = this.entries.filter((entry) => !isRemoved(entry));
  }

  add(row: number, item: DraftItem): void {
    this.entries.push({ item, row, sound: !this.faultyRows.has(row) });
  }

  /** Reports a fault. An item added for that row afterwards is not checked further. */
  fault(row: number, column: string | undefined, problem: string): void {
    const place = this.hasRows ? { file: this.file, row } : { file: `${this.file}, item ${row}` };
    const fault = { ...place, column, problem };
    if (!this.faultyRows.get(row)?.push(fault)) this.faultyRows.set(row, [fault]);
  }

  hasFault(row: number): boolean {
    return this.faultyRows.has(row);
  }

  warn(problem: string, row?: number): void {
    this.warnings.push({ file: this.file, row, problem });
  }

  /** Gives up on the file. */
  refuse(problem: string, row?: number, column?: string): never {
    throw new InputError({ file: this.file, row: this.hasRows ? row : undefined, column, problem });
  }

  /** Reports a file that has not as many items as it declares in `row`. */
  expectItems(declared: number, row: number, found = this.entries.length): void {
    if (found === declared) return;
    this.fault(
      row,
      undefined,
      `${declared} items are declared, but ${found} follow; was the file cut or edited?`,
    );
  }

  /** A cell's number; or NaN, and a fault. */
  number(row: number, column: string, cell = ""): number {
    const value = parseNumber(cell.trim());
    if (Number.isFinite(value)) return value;
    this.fault(
      row,
      column,
      `expected a number, found ${cell.trim() === "" ? "nothing" : quoted(cell.trim())}`,
    );
    return Number.NaN;
  }

  /** As `number`, but undefined for an empty cell or NA. */
  optionalNumber(row: number, column: string, cell = ""): number | undefined {
    return isMissing(cell) ? undefined : this.number(row, column, cell);
  }

  /** The numbers in these columns up to the last that is filled. A gap is a fault. */
  numbers(row: number, columns: readonly string[], cells: readonly string[]): number[] {
    const filled = cells.slice(0, cells.findLastIndex((cell) => !isMissing(cell)) + 1);
    return filled.map((cell, k) => this.number(row, columns[k], cell));
  }
}
