import { type Rate, type RocAxis, readRoc } from "@thetakit/irt-core/internal";

export interface RocPoint {
  readonly falseAlarm: number;
  readonly hitRate: number;
}

export type { Rate };

const CURVE_POINTS = 100;

function descending(index: ArrayLike<number>): Float64Array {
  return Float64Array.from(index, (value) => (Number.isNaN(value) ? -Infinity : value))
    .sort()
    .reverse();
}

/**
 * The receiver operating characteristic of an index that is higher for the enhanced. People tied at a cut are
 * flagged at random, and those whose index is NaN are flagged last.
 */
export class Roc {
  private readonly falseAlarms: RocAxis;
  private readonly hitRates: RocAxis;

  constructor(authenticIndex: ArrayLike<number>, enhancedIndex: ArrayLike<number>) {
    const authentic = descending(authenticIndex);
    const enhanced = descending(enhancedIndex);
    if (authentic.length === 0 || enhanced.length === 0)
      throw new RangeError("a ROC needs people in both groups");
    const falseAlarms = new Float64Array(authentic.length + enhanced.length + 1);
    const hitRates = new Float64Array(falseAlarms.length);
    let points = 1;
    for (let a = 0, e = 0; a < authentic.length || e < enhanced.length; points++) {
      const cut = Math.max(authentic[a] ?? -Infinity, enhanced[e] ?? -Infinity);
      while (authentic[a] === cut) a++;
      while (enhanced[e] === cut) e++;
      falseAlarms[points] = a / authentic.length;
      hitRates[points] = e / enhanced.length;
    }
    this.falseAlarms = { rates: falseAlarms.subarray(0, points), people: authentic.length };
    this.hitRates = { rates: hitRates.subarray(0, points), people: enhanced.length };
  }

  /** The fewest false alarms with which a cut reaches this hit rate. */
  falseAlarmAt(hitRate: number): Rate {
    return readRoc(this.hitRates, this.falseAlarms, hitRate, true);
  }

  /** The most hits that a cut gives within this rate of false alarms. */
  hitRateAt(falseAlarm: number): Rate {
    return readRoc(this.falseAlarms, this.hitRates, falseAlarm);
  }

  /** For charts: about `points` of the curve's own, from (0, 0) to (1, 1), closest where either rate is extreme. */
  curve(points: number = CURVE_POINTS): RocPoint[] {
    const [falseAlarms, hitRates] = [this.falseAlarms.rates, this.hitRates.rates];
    const stretched = (rate: number): number => Math.asin(Math.sqrt(rate)) / Math.PI;
    const kept: RocPoint[] = [];
    let reached = -1;
    for (let k = 0; k < hitRates.length; k++) {
      const step = Math.floor((points - 2) * (stretched(falseAlarms[k]) + stretched(hitRates[k])));
      if (step > reached || k === hitRates.length - 1)
        kept.push({ falseAlarm: falseAlarms[k], hitRate: hitRates[k] });
      reached = step;
    }
    return kept;
  }
}
