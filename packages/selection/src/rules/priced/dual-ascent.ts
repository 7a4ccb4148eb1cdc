import { findRoot, type Tangent } from "@thetakit/irt-core/internal";
import { MOMENTUM } from "../../exposure/pilot-rounds.js";
import type { PilotResult } from "../../pilot.js";

type Observed = Pick<PilotResult, "exposure" | "people">;

/** Where a price stops when its limit cannot be met, in base prices. */
const HIGHEST_PRICE = 1e5;
/** The most that λ can add to a typical price in the first round, in base prices. */
const FIRST_PRICE = 4;
/** Per unit of gain. It must slow as the steps do, or steps that follow the last errors would bias the prices. */
const SMOOTHING = 1.5;
/** Steps suit an item given at least this often in a round. In a large bank, one use would otherwise outweigh the jitter. */
const FEWEST_USES = 5;
const TOLERANCE = { value: 1e-5 };

/** What the free items' exposures r must meet. */
export interface Limits {
  /** The most that Σr²/(Σr)² may be. */
  readonly concentration: number;
  readonly cap: number;
}

/**
 * Moves prices p toward those that keep exposure within limits, by proximal ascent on the Lagrangian dual. With
 * observed exposures r and steps η, the allowed exposures nearest to r + p/η are
 *   tⱼ = clip((pⱼ + ηⱼrⱼ − ν)/(λ + ηⱼ), 0, cap),
 * with ν such that Σt = Σr and λ such that Σt² is at its limit. Each price moves by ηⱼ(rⱼ − tⱼ). At rest r = t, so a
 * price is λ·r plus the cap's multiplier. The step is implicit in λ, and so stable however large that is.
 */
export class DualAscent {
  // By place in `items`:
  private readonly steps: Float64Array;
  /** pⱼ + ηⱼrⱼ */
  private readonly targets: Float64Array;
  private readonly allowed: Float64Array;
  private readonly previous: Float64Array;
  private readonly usualExposure: Float64Array;
  private lambda = 0;
  private nu = 0;

  /** `prices` is by item of the bank from `first` on, and is changed in place. None falls below `base`. */
  constructor(
    private readonly prices: number[],
    private readonly first: number,
    private readonly items: Int32Array,
    private readonly base: number,
    exposure: Float64Array,
  ) {
    prices.fill(this.base);
    this.steps = new Float64Array(items.length);
    this.targets = new Float64Array(items.length);
    this.allowed = new Float64Array(items.length);
    this.previous = new Float64Array(items.length).fill(this.base);
    this.usualExposure = Float64Array.from(items, (item) => exposure[item]);
  }

  /** An item given twice as often as it should be gains about `gain`/2 of its price. */
  adjust(result: Observed, limits: Limits, gain: number): void {
    const { prices, items, steps, targets, allowed, previous, usualExposure, base } = this;
    const { exposure, people } = result;
    const total = items.reduce((sum, item) => sum + exposure[item], 0);
    if (total === 0) return;
    const typical = Math.max(Math.min(limits.cap, limits.concentration * total), FEWEST_USES / people);
    for (let k = 0; k < items.length; k++) {
      const price = prices[this.first + items[k]];
      const rate = exposure[items[k]];
      steps[k] = (gain * price) / (Math.max(usualExposure[k], typical, rate / 3) + 2 / people);
      targets[k] = price - base + MOMENTUM * (price - previous[k]) + steps[k] * rate;
      previous[k] = price;
      usualExposure[k] += SMOOTHING * gain * (rate - usualExposure[k]);
    }
    if (limits.concentration === Infinity) this.allow(0, 0, limits.cap);
    else this.balance(result, total, limits);
    for (let k = 0; k < items.length; k++)
      targets[k] = Math.max(targets[k] - steps[k] * allowed[k] - this.nu, 0);
    // Only differences in price matter.
    const lowest = targets.reduce((least, demand) => Math.min(least, demand));
    for (let k = 0; k < items.length; k++)
      prices[this.first + items[k]] = Math.min(base + targets[k] - lowest, HIGHEST_PRICE * base);
  }

  /** Sets t, and returns Σt with its derivative in ν. */
  private allow(lambda: number, nu: number, cap: number): Tangent {
    const { steps, targets, allowed } = this;
    let value = 0;
    let slope = 0;
    for (let k = 0; k < allowed.length; k++) {
      const inverse = 1 / (lambda + steps[k]);
      const wanted = (targets[k] - nu) * inverse;
      allowed[k] = Math.min(Math.max(wanted, 0), cap);
      value += allowed[k];
      if (wanted > 0 && wanted < cap) slope -= inverse;
    }
    return { value, slope };
  }

  /** Sets λ, ν and t. λ may at most double in a round, which bounds it when the limit is out of reach. */
  private balance({ exposure, people }: Observed, total: number, { concentration, cap }: Limits): void {
    const { items, steps, allowed, targets } = this;
    const limit = concentration * total * total;
    const highestLambda =
      2 * Math.min(this.lambda, (HIGHEST_PRICE * this.base * items.length) / total) +
      (FIRST_PRICE * this.base * total) / limit;
    const reach = targets.reduce((most, demand, k) => Math.max(most, Math.abs(demand) + steps[k]), 0);
    const excessAt = (lambda: number): Tangent => {
      const surplusAt = (nu: number): Tangent => {
        const { value, slope } = this.allow(lambda, nu, cap);
        return { value: value / total - 1, slope: slope / total };
      };
      this.nu = findRoot(surplusAt, -reach - lambda, reach, this.nu, TOLERANCE);
      let [squares, weight, first, second] = [0, 0, 0, 0];
      for (let k = 0; k < items.length; k++) {
        const t = allowed[k];
        squares += t * t;
        if (t === 0 || t === cap) continue;
        const inverse = 1 / (lambda + steps[k]);
        const rate = exposure[items[k]];
        // Takes off what the sampling error of r adds.
        squares -= ((steps[k] * inverse) ** 2 * rate * (1 - rate)) / (people - 1);
        weight += inverse;
        first += inverse * t;
        second += inverse * t * t;
      }
      return { value: squares / limit - 1, slope: (-2 * (second - (first * first) / weight)) / limit };
    };
    this.lambda = findRoot(excessAt, 0, highestLambda, this.lambda, TOLERANCE);
  }
}
