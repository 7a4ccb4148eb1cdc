import { finiteOrNull } from "@thetakit/irt-core/internal";

/** Gathers what Pearson's correlation needs, one pair at a time. */
export class CorrelationSums {
  count = 0;
  private x = 0;
  private y = 0;
  private xx = 0;
  private xy = 0;
  private yy = 0;

  add(x: number, y: number, weight = 1): void {
    this.count += weight;
    this.x += weight * x;
    this.y += weight * y;
    this.xx += weight * x * x;
    this.xy += weight * x * y;
    this.yy += weight * y * y;
  }

  /** With n as the divisor. */
  varianceOfX(): number {
    return this.xx / this.count - (this.x / this.count) ** 2;
  }

  varianceOfY(): number {
    return this.yy / this.count - (this.y / this.count) ** 2;
  }

  /** Null if either side does not vary. */
  correlation(): number | null {
    const covariance = (this.xy - (this.x * this.y) / this.count) / this.count;
    return finiteOrNull(covariance / Math.sqrt(this.varianceOfX() * this.varianceOfY()));
  }

  /** The correlation with y of belonging to some of the pairs, given their number and their sum of y. */
  pointBiserial(members: number, total: number): number | null {
    const spread = Math.sqrt(members * (this.count - members) * this.varianceOfY());
    return members === this.count ? null : finiteOrNull((total - (members * this.y) / this.count) / spread);
  }
}
