import { Random } from "@thetakit/irt-core";
import type { PersonRandom } from "../person-random.js";

const OFFSETS = 8192;
/** A step that no test reaches, so that the draw is independent of every other. */
const JITTER_STEP = -7;

/**
 * A log-normal factor for each person and item: `factors[offsetFor(random) + item]`. Everyone reads one fixed
 * list from a place of their own, which costs a look-up where a draw would cost a hash and a logarithm.
 */
export class Jitter {
  readonly factors: Float64Array;

  constructor(items: number, sd: number) {
    // The stream's name fixes the factors, and so the items that frozen tests give.
    const random = new Random(0, "haze");
    this.factors = new Float64Array(OFFSETS + items).map(() => Math.exp(sd * random.normal()));
  }

  offsetFor(random: PersonRandom): number {
    return Math.floor(random.atStep(JITTER_STEP) * OFFSETS);
  }
}
