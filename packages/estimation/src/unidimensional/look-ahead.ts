import type { CurveLimits } from "@thetakit/irt-core";
import type { AbilityTracker } from "./estimator.js";

/** Limits that hold for each of some items. */
export interface Band extends CurveLimits {
  readonly sharpness: number;
  readonly categories: number;
}

/**
 * How far an item's answers move the estimate one way. Let v be the mean of the positive part of their scores, which
 * is also that of the negative part. The mean move is from `leastBase` + `leastRate`·v to `base` + `rate`·v.
 */
export class Sway {
  leastBase = 0;
  leastRate = 0;
  base = Number.MAX_VALUE;
  rate = 0;
  /** No answer moves it further. */
  distance = Infinity;

  /** These two give the most that a factor of either sign times the mean move can be. */
  baseTimes(factor: number): number {
    return factor * (factor > 0 ? this.base : this.leastBase);
  }

  rateTimes(factor: number): number {
    return factor * (factor > 0 ? this.rate : this.leastRate);
  }
}

/**
 * What one more answer can do to an estimate. A mode can leap from its hill to another, whose estimates lie at or
 * beyond `from` or `to`. The sways and `thetaIf` leave leaps out.
 */
export interface LookAhead {
  /** Of all estimates, if there are limits. */
  readonly range: readonly [number, number] | undefined;
  readonly from: number;
  readonly to: number;
  readonly down: Sway;
  readonly up: Sway;
  /** An answer that is likelier than this does not leap. */
  readonly leapChance: number;
  /** Follows the tracker's answers. Distances, chances and information are all taken at `theta`, near the estimate. */
  update(theta: number): void;
  /** Makes the sways, `leapChance` and `thetaIf` hold for the items of a band. */
  aim(band: Band): void;
  /** The tracker's `thetaIf`, at a fraction of the cost. */
  thetaIf(item: number, response: number): number;
}

/** The tracker's own, or else one that knows no bounds. */
export function lookAheadOf(tracker: AbilityTracker): LookAhead {
  return (
    tracker.lookAhead?.() ?? {
      range: undefined,
      from: -Infinity,
      to: Infinity,
      down: new Sway(),
      up: new Sway(),
      leapChance: -Infinity,
      update(): void {},
      aim(): void {},
      thetaIf: (item, response): number => tracker.thetaIf(item, response),
    }
  );
}
