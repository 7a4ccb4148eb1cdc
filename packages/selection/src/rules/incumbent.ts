import { NO_ITEM } from "../selector.js";

/** The incumbent of a branch-and-bound search: the best of the items offered so far, in any order; of equals, the first in the bank. */
export class Incumbent {
  item = NO_ITEM;
  merit = -Infinity;

  reset(): void {
    this.item = NO_ITEM;
    this.merit = -Infinity;
  }

  offer(item: number, merit: number): void {
    if (this.item !== NO_ITEM && !(merit > this.merit || (merit === this.merit && item < this.item))) return;
    this.item = item;
    this.merit = merit;
  }
}
