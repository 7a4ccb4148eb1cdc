import type { Answers, ItemBank } from "@thetakit/irt-core";
import { hasEarlyStop, parseDesign, testsOf } from "../design.js";
import type { PlanRules } from "./plan.js";

/** With less than this share of a test answered, a score rests on the prior more than the plan's people's do. */
const LEAST_SHARE = 0.5;

interface Part {
  /** −1 for a test across the whole bank. */
  readonly dimension: number;
  readonly fewest: number;
  readonly isNeeded: boolean;
}

/** The lengths that a plan's initial test can have, against which a person's answers are held. */
export class InitialTest {
  readonly fewest: number;
  readonly most: number;
  private readonly parts: Part[];

  constructor(
    private readonly bank: ItemBank,
    { design, population: { key, weights }, withdrawn }: PlanRules,
  ) {
    const tests = testsOf(parseDesign(design));
    const gone = new Set(withdrawn);
    const pool = bank.pool("initial").filter((item) => !gone.has(bank.items[item].id));
    this.parts = tests.map((test) => {
      const { dimension: name, length, minLength = 1 } = test;
      const dimension = name === undefined ? -1 : bank.dimensions.indexOf(name);
      const shortest = hasEarlyStop(test) ? minLength : length;
      return {
        dimension,
        fewest: Math.min(shortest, this.count(pool, pool.length, dimension)),
        isNeeded: name === undefined || key.includes(name) || weights[dimension] > 0,
      };
    });
    this.fewest = this.parts.reduce((sum, { fewest }) => sum + fewest, 0);
    this.most = tests.reduce((sum, { length }) => sum + length, 0);
  }

  /** Whether at least half of the test was answered; of a battery, half of each key or weighted subtest. */
  isMostlyAnswered({ items, length }: Answers): boolean {
    return this.parts.every(
      ({ dimension, fewest, isNeeded }) =>
        !isNeeded || this.count(items, length, dimension) >= LEAST_SHARE * fewest,
    );
  }

  private count(items: ArrayLike<number>, length: number, dimension: number): number {
    if (dimension < 0) return length;
    let count = 0;
    for (let k = 0; k < length; k++) {
      const loadings = this.bank.loadings[items[k]];
      for (let j = 0; j < loadings.length; j++) if (loadings[j].dimension === dimension) count++;
    }
    return count;
  }
}
