import { normalCdf } from "@thetakit/irt-core/internal";

/**
 * The posterior is taken as narrower than it is. A band's price then acts more on its own people, so that tuning
 * converges in the narrow middle bands, for about 1% more MSE. Frozen tests depend on this figure.
 */
const NARROWING = 0.8;
/** Bands further from the mean than this many SDs are counted with the nearest that is not. */
const REACH = 2.5;

/** The chance that a person is in each band of ability, under a normal posterior. */
export class BandChances {
  private readonly chances: Float64Array;
  private first = 0;
  private last = 0;

  constructor(
    private readonly edges: readonly number[],
    private readonly size: number,
  ) {
    this.chances = new Float64Array(edges.length + 1);
  }

  moveTo(mean: number, posteriorSd: number): void {
    const sd = NARROWING * posteriorSd;
    const { edges, chances } = this;
    let band = 0;
    while (band < edges.length && edges[band] < mean - REACH * sd) band++;
    this.first = band;
    let below = 0;
    for (; band < edges.length && edges[band] < mean + REACH * sd; band++) {
      const upTo = normalCdf((edges[band] - mean) / sd);
      chances[band] = upTo - below;
      below = upTo;
    }
    chances[band] = 1 - below;
    this.last = band;
  }

  /** The mean of an item's values, which are by band and then by item. */
  expected(values: readonly number[], item: number): number {
    let sum = 0;
    for (let band = this.first; band <= this.last; band++)
      sum += this.chances[band] * values[band * this.size + item];
    return sum;
  }
}
