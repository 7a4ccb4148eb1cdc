import { MultivariateNormal } from "@thetakit/estimation/internal";
import type { Random } from "@thetakit/irt-core";
import type { ResolvedAbilities } from "./population.js";

/** Surrogates drawn from the whole population before sampling among the better ones directly. */
const MOST_TRIES = 100;
const GIBBS_SWEEPS = 20;

/** How far a standard normal draw lies above `bound`, given that it does (Robert, 1995). */
function excessOver(bound: number, random: Random): number {
  const rate = (bound + Math.sqrt(bound * bound + 4)) / 2;
  for (;;) {
    const excess = bound < 0 ? random.normal() - bound : -Math.log(1 - random.uniform()) / rate;
    if (excess > 0 && (bound < 0 || random.uniform() < Math.exp(-((bound + excess - rate) ** 2) / 2))) {
      return excess;
    }
  }
}

/**
 * The gains of Segall (2001, section 3.2): a surrogate from the same population who is better on every key
 * dimension, then further surrogates for the dimensions still without a gain. Waiting for a better surrogate
 * has no finite mean time, so after `MOST_TRIES` the truncated normal is sampled instead.
 */
export class SurrogateGenerator {
  /** The dimensions, key ones first. Every private array is in this order. */
  private readonly order: number[];
  private readonly keyCount: number;
  private readonly people: MultivariateNormal;
  private readonly own: Float64Array;
  private readonly surrogate: Float64Array;
  private readonly normals: Float64Array;

  constructor({ dimensions, key, mean, covariance }: ResolvedAbilities) {
    const keys = [...dimensions.keys()].filter((k) => key.includes(dimensions[k]));
    const order = [...new Set([...keys, ...dimensions.keys()])];
    this.order = order;
    this.keyCount = keys.length;
    this.people = new MultivariateNormal({
      mean: order.map((k) => mean[k]),
      covariance: order.map((i) => order.map((j) => covariance[i][j])),
    });
    this.own = new Float64Array(order.length);
    this.surrogate = new Float64Array(order.length);
    this.normals = new Float64Array(order.length);
  }

  /** Writes a positive gain on every dimension for a person with these abilities. */
  drawGains(abilities: ArrayLike<number>, random: Random, gains: Float64Array): void {
    const { order, own, surrogate, people } = this;
    for (let i = 0; i < order.length; i++) {
      own[i] = abilities[order[i]];
      gains[i] = 0;
    }
    let found = false;
    for (let tries = 0; tries < MOST_TRIES && !found; tries++) found = this.tryFirstSurrogate(random);
    if (!found) this.sampleFirstSurrogate(random);
    let missing = this.assign(gains);
    for (let tries = 0; tries < MOST_TRIES && missing > 0; tries++) {
      people.draw(random, surrogate);
      missing = this.assign(gains);
    }
    for (let i = 0; i < order.length; i++) {
      gains[order[i]] ||= people.sd(i) * excessOver((own[i] - people.mean[i]) / people.sd(i), random);
    }
  }

  /** Draws a surrogate, giving up at the first key dimension on which they are no better. */
  private tryFirstSurrogate(random: Random): boolean {
    const { size, mean, factor } = this.people;
    for (let i = 0; i < size; i++) {
      this.normals[i] = random.normal();
      let ability = mean[i];
      for (let k = 0; k <= i; k++) ability += factor[i * size + k] * this.normals[k];
      if (i < this.keyCount && ability <= this.own[i]) return false;
      this.surrogate[i] = ability;
    }
    return true;
  }

  /** Gibbs sampling. It mixes fast here, as rare surrogates are all close to the person's own abilities. */
  private sampleFirstSurrogate(random: Random): void {
    const { own, surrogate } = this;
    const { size, mean, precision } = this.people;
    surrogate.set(own);
    for (let sweep = 0; sweep < GIBBS_SWEEPS; sweep++) {
      for (let i = size - 1; i >= 0; i--) {
        let pull = 0;
        for (let j = 0; j < size; j++) pull += precision[i * size + j] * (surrogate[j] - mean[j]);
        const sd = 1 / Math.sqrt(precision[i * size + i]);
        const centre = surrogate[i] - pull * sd * sd;
        surrogate[i] =
          i < this.keyCount
            ? own[i] + sd * excessOver((own[i] - centre) / sd, random)
            : centre + sd * random.normal();
      }
    }
  }

  /** Takes the surrogate's advantage wherever there is no gain yet, and counts the dimensions left. */
  private assign(gains: Float64Array): number {
    let missing = 0;
    for (let i = 0; i < this.order.length; i++) {
      gains[this.order[i]] ||= Math.max(this.surrogate[i] - this.own[i], 0);
      if (gains[this.order[i]] === 0) missing++;
    }
    return missing;
  }
}
