import type { ResponseColumns } from "@thetakit/irt-core";

/**
 * The lognormal model of response times (van der Linden, 2006): ln seconds ~ N(β − τ, 1/α²), where τ is the person's
 * speed. Arrays are by item. An item with too few times to be fitted has α = 0, and so counts for nothing.
 */
export interface TimeModel {
  /** β, the mean of ln seconds at speed 0. */
  readonly intensity: Float64Array;
  /** α, one over the SD of ln seconds at a given speed. */
  readonly discrimination: Float64Array;
  /** How many times each item's parameters rest on. */
  readonly counts: Int32Array;
  /** The SD of τ among the people, whose mean is 0. */
  readonly speedSd: number;
  readonly converged: boolean;
}

export type TimedColumns = Pick<ResponseColumns, "starts" | "items" | "seconds">;

const LEAST_TIMES = 5;
/** A few steps are enough, unless forms are linked by very few items. */
const MOST_STEPS = 2000;
const TOLERANCE = 1e-5;
/** An item's variance is drawn towards that of all items, as if by this many more times. */
const POOLED_TIMES = 4;
/** Keeps α finite when a file gives everyone the same time. */
const LEAST_VARIANCE = 1e-4;

/** Marginal maximum likelihood by EM, with normal speeds. People may have taken different items. */
export function fitTimeModel({ starts, items, seconds }: TimedColumns, itemCount: number): TimeModel {
  const logs = (seconds ?? new Float64Array(0)).map((time) => (time > 0 ? Math.log(time) : Number.NaN));
  const counts = new Int32Array(itemCount);
  const intensity = new Float64Array(itemCount);
  for (let k = 0; k < logs.length; k++) {
    if (!Number.isNaN(logs[k])) intensity[items[k]] += (logs[k] - intensity[items[k]]) / ++counts[items[k]];
  }
  const precision = Float64Array.from(counts, (count) => Number(count >= LEAST_TIMES));
  const fitted = [...counts.keys()].filter((item) => precision[item] > 0);
  let speedVariance = 1;
  let converged = fitted.length === 0;
  for (let step = 0; step < MOST_STEPS && !converged; step++) {
    const sums = new Float64Array(itemCount);
    const squares = new Float64Array(itemCount);
    let [people, speedSum, speedSquares] = [0, 0, 0];
    for (let at = 0; at + 2 < starts.length; at += 2) {
      let [weight, total] = [0, 0];
      for (let k = starts[at]; k < starts[at + 2]; k++) {
        if (Number.isNaN(logs[k])) continue;
        weight += precision[items[k]];
        total += precision[items[k]] * (intensity[items[k]] - logs[k]);
      }
      if (weight === 0) continue;
      const variance = 1 / (weight + 1 / speedVariance);
      const speed = total * variance;
      people++;
      speedSum += speed;
      speedSquares += speed * speed + variance;
      for (let k = starts[at]; k < starts[at + 2]; k++) {
        if (Number.isNaN(logs[k])) continue;
        const residual = logs[k] - intensity[items[k]] + speed;
        sums[items[k]] += residual;
        squares[items[k]] += residual * residual + variance;
      }
    }
    // Moving the mean speed into the intensities is parameter expansion, without which EM crawls.
    const meanSpeed = speedSum / people;
    speedVariance = Math.max(speedSquares / people - meanSpeed ** 2, LEAST_VARIANCE);
    const spread = (item: number): number => squares[item] - sums[item] ** 2 / counts[item];
    const pooled =
      fitted.reduce((sum, item) => sum + spread(item), 0) /
      fitted.reduce((sum, item) => sum + counts[item], 0);
    let change = 0;
    for (const item of fitted) {
      const shift = sums[item] / counts[item] - meanSpeed;
      const variance = (spread(item) + POOLED_TIMES * pooled) / (counts[item] - 1 + POOLED_TIMES);
      const next = 1 / Math.max(variance, LEAST_VARIANCE);
      change = Math.max(change, Math.abs(shift), Math.abs(next / precision[item] - 1));
      intensity[item] += shift;
      precision[item] = next;
    }
    converged = change < TOLERANCE;
  }
  const discrimination = precision.map(Math.sqrt);
  return { intensity, discrimination, counts, speedSd: Math.sqrt(speedVariance), converged };
}

export type ItemTimes = Pick<TimeModel, "intensity" | "discrimination">;

export interface Speed {
  /** τ; larger is faster. NaN without any time. */
  readonly speed: number;
  /** Σα², one over the estimate's variance. */
  readonly information: number;
  /** The number of times behind it. */
  readonly count: number;
}

/** One person's maximum likelihood speed, Σα²(β − ln t)/Σα², from the known times for which `keep` holds. */
export function estimateSpeed(
  { intensity, discrimination }: ItemTimes,
  items: ArrayLike<number>,
  seconds: ArrayLike<number>,
  keep?: (item: number, place: number) => boolean,
): Speed {
  let [total, information, count] = [0, 0, 0];
  for (let k = 0; k < seconds.length; k++) {
    const weight = discrimination[items[k]] ** 2;
    if (!(seconds[k] > 0 && weight > 0) || (keep && !keep(items[k], k))) continue;
    total += weight * (intensity[items[k]] - Math.log(seconds[k]));
    information += weight;
    count++;
  }
  return { speed: total / information, information, count };
}
