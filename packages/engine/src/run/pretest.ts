import { type ItemSet, NO_ITEM, PersonRandom } from "@thetakit/selection/internal";

/** Puts a person's unscored items at random places, one in each equal stretch of the test. */
export class Pretest {
  private readonly members: ReadonlySet<number>;
  private readonly random: PersonRandom;
  private given = 0;

  constructor(
    readonly items: readonly number[],
    private readonly count: number,
    private readonly length: number,
    seed: number,
    testName: string,
  ) {
    this.members = new Set(items);
    this.random = new PersonRandom(seed, `pretest${testName}`);
  }

  start(person: string): void {
    this.random.restart(person);
    this.given = 0;
  }

  has(item: number): boolean {
    return this.members.has(item);
  }

  get isOwed(): boolean {
    return this.given < this.count;
  }

  record(): void {
    this.given++;
  }

  /** The item due after `step` scored ones, or `NO_ITEM`. A test that ends early gives the rest at its end. */
  due(step: number, open: ItemSet): number {
    const { items, given, random } = this;
    if (!this.isOwed || step < Math.floor(((given + random.atStep(given)) * this.length) / this.count))
      return NO_ITEM;
    const left = items.filter((item) => open.has(item));
    return left[Math.floor(random.atStep(given, 1) * left.length)] ?? NO_ITEM;
  }
}
