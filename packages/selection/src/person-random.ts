import { Random } from "@thetakit/irt-core";

const WORD = 2 ** 32;
const WHOLE_TEST = -1;
/** A prime. */
const STRATA = 13;

/** Scrambles 32 bits (the finaliser of Appleby's MurmurHash3). */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * Random numbers for choosing one person's items. Each is a function of the seed, the person's id and a label,
 * not of earlier draws, so a step can be worked out without the steps before it.
 */
export class PersonRandom {
  private readonly stream: Random;
  private keyed = false;
  private readonly keys = new Int32Array(2);

  constructor(seed: number, purpose = "selection") {
    this.stream = new Random(seed, purpose);
  }

  restart(person: string): void {
    this.stream.restart(person);
    this.keyed = false;
  }

  /** Uniform on [0, 1). Several draws at one step need different labels, such as item indices. */
  atStep(step: number, label = 0): number {
    const { keys } = this;
    if (!this.keyed) {
      keys[0] = this.stream.integer(WORD);
      keys[1] = this.stream.integer(WORD);
      this.keyed = true;
    }
    return (
      (scramble(scramble(keys[0] + Math.imul(step, 0x9e3779b9)) ^ scramble(keys[1] + label)) >>> 0) / WORD
    );
  }

  /** Uniform on [0, 1), and the same for an item throughout the person's test. */
  forItem(item: number): number {
    return this.atStep(WHOLE_TEST, item);
  }
}

/**
 * Draws each item's lots as a Latin hypercube (McKay, Beckman and Conover, 1979): each `STRATA` people in turn get one
 * lot from each part of [0, 1), in random order. A person's lots are still uniform and independent, but a pilot's
 * exposure rates vary far less. Lots depend on who came before, so no real test may use this.
 */
export class StratifiedRandom extends PersonRandom {
  private readonly orders: PersonRandom;
  private turn = STRATA;

  constructor(seed: number, purpose: string) {
    super(seed, purpose);
    this.orders = new PersonRandom(seed, `${purpose} strata`);
  }

  override restart(person: string): void {
    super.restart(person);
    if (++this.turn < STRATA) return;
    this.turn = 0;
    this.orders.restart(person);
  }

  override forItem(item: number): number {
    const order = Math.floor(this.orders.forItem(item) * STRATA * (STRATA - 1));
    const stride = 1 + Math.floor(order / STRATA);
    return (((order + stride * this.turn) % STRATA) + super.forItem(item)) / STRATA;
  }
}
