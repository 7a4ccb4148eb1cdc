import { CELLS_PER_UNIT } from "../selector.js";

/** Limits on the information that the answers so far hold at any estimate, seen from the present one. It starts flat at 0. */
export class InformationOutline {
  /** At the present estimate. */
  level = 0;
  /** The most after a leap, and anywhere. */
  afar = 0;
  most = 0;
  /** By cell: the steepest chord from the present estimate to this cell or a nearer one. */
  private slopes = new Float64Array(1);
  private centre = 0;

  /** If not, `afar` means nothing. */
  get isKnown(): boolean {
    return this.most < Infinity;
  }

  /** `sums` is by cell. Leaps end at or beyond the cells `below` and `above`. */
  draw(sums: Float64Array, centre: number, below: number, above: number): void {
    if (this.slopes.length !== sums.length) this.slopes = new Float64Array(sums.length);
    this.centre = centre;
    this.level = this.most = sums[centre];
    this.afar = centre <= below || centre >= above ? Math.max(sums[centre], 0) : 0;
    this.slopes[centre] = 0;
    this.drawSide(sums, -1, centre, centre - below);
    this.drawSide(sums, 1, sums.length - 1 - centre, above - centre);
    this.most = Math.max(this.most, this.afar);
  }

  /** For when estimates may lie outside the cells. */
  erase(): void {
    this.level = this.most = Infinity;
    this.afar = 0;
    this.slopes.fill(0);
  }

  /** Up to this distance, which is negative for below, the information rises by at most so much for each unit. */
  slope(distance: number): number {
    const { slopes, centre } = this;
    const cells = Math.sign(distance) * Math.ceil(Math.abs(distance) * CELLS_PER_UNIT);
    return slopes[Math.min(Math.max(centre + cells, 0), slopes.length - 1)] * CELLS_PER_UNIT;
  }

  private drawSide(sums: Float64Array, direction: number, count: number, leap: number): void {
    const { slopes, centre, level } = this;
    let { most, afar } = this;
    let slope = -Number.MAX_VALUE;
    for (let k = 1, at = centre + direction; k <= count; k++, at += direction) {
      if (sums[at] - level > slope * k) slope = (sums[at] - level) / k;
      if (sums[at] > most) most = sums[at];
      if (sums[at] > afar && k >= leap) afar = sums[at];
      slopes[at] = slope;
    }
    this.most = most;
    this.afar = afar;
  }
}
