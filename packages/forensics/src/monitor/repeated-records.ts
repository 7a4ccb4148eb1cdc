/** About this many of the latest records are remembered. */
const SLOTS = 2 ** 16;
/** Two real tests may agree on fewer times, or on times that never vary. */
const FEWEST_VARIED_TIMES = 8;
/** Of a polynomial hash; their product is under 2⁵³. */
const MODULUS = 2 ** 45 - 55;
const BASE = 251;

/** Recognises a timed test that was entered again under another id, whose answers would otherwise count twice. */
export class RepeatedRecords {
  count = 0;
  private readonly hashes = new Float64Array(SLOTS).fill(-1);

  /** Whether an earlier record had these items and times. */
  has(items: Int32Array, seconds: Float64Array): boolean {
    let hash = 0;
    let varied = 0;
    for (let k = 0; k < items.length; k++) {
      if (!(seconds[k] > 0)) continue;
      hash = hash * BASE + Math.round(1000 * seconds[k]) + items[k];
      hash -= Math.floor(hash / MODULUS) * MODULUS;
      if (seconds[k] !== seconds[k - 1]) varied++;
    }
    if (varied < FEWEST_VARIED_TIMES) return false;
    const slot = hash & (SLOTS - 1);
    const isRepeat = this.hashes[slot] === hash;
    this.hashes[slot] = hash;
    if (isRepeat) this.count++;
    return isRepeat;
  }
}
