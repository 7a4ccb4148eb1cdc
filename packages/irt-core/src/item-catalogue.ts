import type { Item } from "./item.js";
import type { ItemBank } from "./item-bank.js";
import { BANK_LIMITS } from "./limits.js";

/** Every item that answers can name: a bank's, if there is one, and after them items that have no parameters yet. */
export class ItemCatalogue {
  readonly ids: string[];
  /** The bank's items, which keep their indices. */
  readonly calibrated: readonly Item[];
  private readonly uncalibrated = new Map<string, number>();
  private readonly pretest: ReadonlySet<number>;

  constructor(
    private readonly bank?: ItemBank,
    pretestIds: readonly string[] = [],
  ) {
    this.calibrated = bank?.items ?? [];
    this.ids = this.calibrated.map(({ id }) => id);
    this.pretest = new Set(pretestIds.map((id) => this.add(id)));
  }

  /** The item's index, which is the next one if the id is new. */
  add(id: string): number {
    if (this.indexOf(id) < 0) this.uncalibrated.set(id, this.ids.push(id) - 1);
    return this.indexOf(id);
  }

  isPretest(item: number): boolean {
    return this.pretest.has(item);
  }

  /** The index of the item with this id, or −1. */
  indexOf(id: string): number {
    return this.uncalibrated.get(id) ?? this.bank?.indexOf(id) ?? -1;
  }

  /** Responses run from 0 to this, less 1. */
  categories(item: number): number {
    return this.bank?.curves[item]?.categories ?? BANK_LIMITS.categories;
  }
}
