import type { ItemBank } from "@thetakit/irt-core";
import { type Ranked, rankFurther, UNRANKED } from "../../item-ranking.js";

/** SDs are rounded to this many levels per doubling, and means to between a quarter and an eighth of the SD. */
const LEVELS_PER_OCTAVE = 3;
const NODES_PER_SD = 4;
const SDS_COVERED = 3;
/** Information hardly bends within this many logits, so narrower distributions are all alike. */
const NARROWEST_IN_LOGITS = 0.3;
const LEVEL_STRIDE = 256;
/** Times the square root of the number of items. Most choices look no further down a ranking. */
const FIRST_DEPTH = 4;
/** The tables start afresh once they hold this many numbers, which is room for 20,000 items ranked in full. */
const MOST_NUMBERS = 80_000_000;

/**
 * Ranks items by their mean information over a normal distribution of θ. Its mean and SD are rounded to a cell,
 * which is worked out when first visited, and only as deep as is needed.
 */
export class MeanInformation {
  private readonly cells = new Map<number, Ranked>();
  private readonly rows = new Map<number, Float32Array>();
  private readonly narrowest: number;
  private readonly sums: Float64Array;
  private numbers = 0;

  /** `items` are in ascending order. */
  constructor(
    private readonly bank: ItemBank,
    readonly items: Int32Array,
  ) {
    const steepest = items.reduce((most, item) => Math.max(most, bank.curves[item].slope), 0);
    this.narrowest = NARROWEST_IN_LOGITS / steepest;
    this.sums = new Float64Array(items.length);
  }

  /** At least `depth` of the best items, or all of them. */
  ranked(mean: number, sd: number, depth: number): Ranked {
    const level = Math.round(LEVELS_PER_OCTAVE * Math.log2(Math.max(sd, this.narrowest)));
    const spacing = 2 ** Math.floor(level / LEVELS_PER_OCTAVE) / NODES_PER_SD;
    const node = Math.round(mean / spacing);
    const key = node * LEVEL_STRIDE + level;
    const known = this.cells.get(key) ?? UNRANKED;
    if (known.items.length >= depth) return known;
    if (this.numbers > MOST_NUMBERS) this.forget();
    this.average(node, spacing, 2 ** (level / LEVELS_PER_OCTAVE));
    const cell = rankFurther(
      this.items,
      this.sums,
      known,
      Math.max(depth, Math.ceil(FIRST_DEPTH * Math.sqrt(this.items.length))),
    );
    this.cells.set(key, cell);
    this.numbers += 2 * (cell.items.length - known.items.length);
    return cell;
  }

  private average(centre: number, spacing: number, sd: number): void {
    const { sums } = this;
    const reach = Math.ceil((SDS_COVERED * sd) / spacing);
    const peak = spacing / (sd * Math.sqrt(2 * Math.PI));
    sums.fill(0);
    // Nodes at equal distances have equal weights, and the centre is its own twin.
    for (let node = 0; node <= reach; node++) {
      const weight = node === 0 ? peak / 2 : peak * Math.exp(-0.5 * ((node * spacing) / sd) ** 2);
      const below = this.row((centre - node) * spacing);
      const above = this.row((centre + node) * spacing);
      for (let k = 0; k < sums.length; k++) sums[k] += weight * (below[k] + above[k]);
    }
  }

  /** Spacings are powers of two, so cells of every width share their rows. */
  private row(theta: number): Float32Array {
    let row = this.rows.get(theta);
    if (!row) {
      const { bank, items } = this;
      row = new Float32Array(items.length);
      for (let k = 0; k < items.length; k++) row[k] = bank.curves[items[k]].information(theta);
      this.rows.set(theta, row);
      this.numbers += row.length;
    }
    return row;
  }

  private forget(): void {
    this.cells.clear();
    this.rows.clear();
    this.numbers = 0;
  }
}
