import { BANK_LIMITS, type ItemCatalogue } from "@thetakit/irt-core/internal";
import { quoted, suggestion } from "../names.js";
import type { ColumnOptions } from "./options.js";

const fold = (id: string): string => id.normalize().toLowerCase();
/** Only so many faults are shown, and each suggestion searches the whole bank. */
const SUGGESTIONS = 20;

/** Finds items by id: exactly, or else in any letter case if only one of the bank's fits. */
export class ItemFinder {
  /** The first columns and items that were passed over under `ignoreUnknown`. */
  readonly ignored = new Set<string>();
  private folded?: Map<string, number>;
  private suggested = 0;
  private readonly pretest: ReadonlySet<string>;
  private readonly dropped: ReadonlySet<string>;
  private readonly met = new Set<string>();

  constructor(
    readonly catalogue: ItemCatalogue,
    readonly options: ColumnOptions,
  ) {
    this.pretest = new Set(options.pretest);
    this.dropped = new Set(options.drop?.map(fold));
  }

  isDropped(id: string): boolean {
    if (this.dropped.size === 0) return false;
    const isDropped =
      this.catalogue.indexOf(id) < 0 ? this.dropped.has(fold(id)) : this.options.drop?.includes(id) === true;
    if (isDropped) this.met.add(fold(id));
    return isDropped;
  }

  /** The ids to drop that no file has named so far. */
  neverMet(): string[] {
    return this.options.drop?.filter((id) => !this.met.has(fold(id))) ?? [];
  }

  /** Whether a column or an item that the bank lacks may be passed over, in which case it is noted. */
  ignores(name: string): boolean {
    if (!this.options.ignoreUnknown || name === "") return false;
    if (this.ignored.size < BANK_LIMITS.items && !this.ignored.has(name))
      this.ignored.add(structuredClone(name));
    return true;
  }

  isPretest(id: string): boolean {
    return this.pretest.size > 0 && this.pretest.has(this.catalogue.ids[this.find(id)] ?? id);
  }

  /** The item's index, or −1. */
  find(id: string): number {
    const exact = this.catalogue.indexOf(id);
    if (exact >= 0) return exact;
    if (!this.folded) {
      this.folded = new Map();
      for (const [index, item] of this.catalogue.calibrated.entries()) {
        this.folded.set(fold(item.id), this.folded.has(fold(item.id)) ? -1 : index);
      }
    }
    return this.folded.get(fold(id)) ?? -1;
  }

  /** Whether a cell could be an item's id. Of new ids, those that look like answers do not count. */
  mayName(cell: string): boolean {
    return (
      this.find(cell) >= 0 ||
      this.isDropped(cell) ||
      (this.options.addItems === true && /^\p{L}./u.test(cell))
    );
  }

  /** As `find`, but under `addItems` a new id joins the catalogue. */
  findOrAdd(id: string): number {
    const item = this.find(id);
    if (item >= 0 || !this.options.addItems || id === "" || this.isPretest(id)) return item;
    // A copy, since a slice of the file's text would keep all of that piece alive.
    return this.catalogue.ids.length < BANK_LIMITS.items ? this.catalogue.add(structuredClone(id)) : -1;
  }

  /** Says that there is no such item, and which may be meant. */
  unknown(id: string): string {
    const ids = this.suggested++ < SUGGESTIONS ? this.catalogue.ids : [];
    return `the bank has no item ${quoted(id)}${suggestion(id, ids)}`;
  }
}
