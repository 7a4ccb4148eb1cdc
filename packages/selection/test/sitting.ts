import { createEstimator, estimatorSettings } from "@thetakit/estimation";
import { ItemBank, type Random } from "@thetakit/irt-core";
import { createSelector, PersonRandom, parseRule, roundTheta } from "../src/internal.js";

export function bankOf(items, D = 1) {
  return new ItemBank(items.map((item, k) => ({ id: `i${k + 1}`, D, ...item })));
}

/** A synthetic bank of the given models, in turn. */
export function randomBank(random: Random, size: number, models = ["3PL"]) {
  const item = (model) => {
    const a = 1.2 * Math.exp(0.4 * random.normal());
    const b = 1.3 * random.normal();
    if (model === "GRM" || model === "GPCM") {
      const gaps = Array.from({ length: 1 + random.integer(4) }, () => 0.1 + random.uniform());
      return {
        model,
        a,
        thresholds: gaps.map((_, k) => gaps.slice(0, k + 1).reduce((x, y) => x + y, b - 1)),
      };
    }
    const c = model === "2PL" ? 0 : 0.3 * random.uniform();
    return { model, a, b, c, d: model === "4PL" ? 1 - 0.1 * random.uniform() : 1 };
  };
  return bankOf(
    Array.from({ length: size }, (_, k) => item(models[k % models.length])),
    1.7,
  );
}

/** A rule and one person's state, driven by hand in place of the engine. */
export class Sitting {
  constructor(bank, rule, { estimator = "eap", length = bank.size, candidates, seed = 1, ...stated } = {}) {
    this.bank = bank;
    this.length = length;
    this.settings = estimatorSettings(bank, { length, ...stated });
    this.candidates = Int32Array.from(candidates ?? bank.items.keys());
    this.ability = createEstimator(bank, estimator, this.settings);
    this.random = new PersonRandom(seed);
    this.followers = [this.ability];
    const follow = (follower) => {
      this.followers.push(follower);
      return follower;
    };
    const context = { bank, candidates: this.candidates, length, settings: this.settings, follow };
    this.selector = createSelector(context, parseRule(rule));
    this.start("p");
  }

  start(person) {
    for (const follower of this.followers) follower.reset();
    this.random.restart(person);
    this.open = new Set(this.candidates);
    this.given = [];
    this.step = 0;
    this.theta = roundTheta(this.ability.theta);
    return this;
  }

  record(item, response) {
    for (const follower of this.followers) follower.add(item, response);
    this.open.delete(item);
    this.given.push([item, response]);
    this.step++;
    this.theta = roundTheta(this.ability.theta);
  }

  next() {
    return this.selector.select(this, this.open);
  }

  merits() {
    const merits = new Float64Array(this.bank.size);
    this.selector.merits(this, merits);
    return merits;
  }
}
