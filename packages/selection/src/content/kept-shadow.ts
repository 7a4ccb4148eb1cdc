import type { SelectionState } from "../selector.js";

/** One less the cosine between the merits now and at assembly. At twice this, some exposures are off by 0.02 or more. */
const MOST_DRIFT = 0.005;

/**
 * A shadow test that serves for later steps too, until the merits have moved. Only pilots keep one: a real test's next
 * item may not depend on earlier calls. And only under `mfi`: among `priced`'s merits the dear items hide any drift,
 * and a cap of 0.25 was tuned to 0.31.
 * @see Choi, Moellering, Li and van der Linden (2016), Applied Psychological Measurement 40, 469–485.
 */
export class KeptShadow {
  private items: readonly number[] = [];
  private step = Infinity;
  /** The step at which `items` would all have been given. */
  private end = 0;
  private readonly merits: Float64Array;

  constructor(
    private readonly candidates: Int32Array,
    size: number,
  ) {
    this.merits = new Float64Array(size);
  }

  keep({ step }: SelectionState, items: readonly number[], merits: Float64Array): void {
    this.items = items;
    this.step = step;
    this.end = step + items.length;
    this.merits.set(merits);
  }

  /** What is left of the kept test, if it still serves. A step no later than the last may be a new person's. */
  rest({ step }: SelectionState, isOpen: Uint8Array, merits: Float64Array): number[] | undefined {
    if (step <= this.step) return undefined;
    this.step = step;
    const rest = this.items.filter((item) => isOpen[item] && (merits[item] >= 0 || this.merits[item] < 0));
    return step + rest.length === this.end && this.drift(isOpen, merits) < MOST_DRIFT ? rest : undefined;
  }

  private drift(isOpen: Uint8Array, merits: Float64Array): number {
    let product = 0;
    let now = 0;
    let then = 0;
    for (let k = 0; k < this.candidates.length; k++) {
      const item = this.candidates[k];
      if (!isOpen[item] || merits[item] < 0 || this.merits[item] < 0) continue;
      product += merits[item] * this.merits[item];
      now += merits[item] ** 2;
      then += this.merits[item] ** 2;
    }
    return 1 - product / Math.sqrt(now * then);
  }
}
