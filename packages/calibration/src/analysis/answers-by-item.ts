import type { ResponseMatrix } from "../response-matrix.js";
import type { Posterior } from "./posterior.js";

const BLOCK_PEOPLE = 4096;

/**
 * Holds the answers and posteriors of a block of people, and hands them on item by item. With thousands of items
 * that is several times faster than person by person, since an item's tables stay in the processor's cache.
 */
export class AnswersByItem {
  private readonly saved: Float64Array;
  /** For each item: a person's place in the block, and their answer's in the matrix, in turn. */
  private readonly waiting: number[][];
  private people = 0;

  /** `visit` finds `posterior` set to that of the person whose answer is at `at`. */
  constructor(
    private readonly matrix: ResponseMatrix,
    private readonly posterior: Posterior,
    private readonly visit: (item: number, at: number) => void,
  ) {
    this.saved = new Float64Array(BLOCK_PEOPLE * posterior.savedLength);
    this.waiting = matrix.itemIds.map(() => []);
  }

  /** An answer of the person whose posterior is loaded. */
  add(at: number): void {
    this.waiting[this.matrix.items[at]].push(this.people, at);
  }

  endPerson(): void {
    this.posterior.save(this.saved, this.people);
    if (++this.people === BLOCK_PEOPLE) this.flush();
  }

  flush(): void {
    for (const [item, answers] of this.waiting.entries()) {
      for (let k = 0; k < answers.length; k += 2) {
        this.posterior.restore(this.saved, answers[k]);
        this.visit(item, answers[k + 1]);
      }
      answers.length = 0;
    }
    this.people = 0;
  }
}
