import { AnswerList, type ItemBank, type ItemCatalogue } from "@thetakit/irt-core/internal";
import { NO_ITEM } from "@thetakit/selection/internal";
import { compositeWeights } from "../composite-weights.js";
import type { BatteryDesign } from "../design.js";
import { compositeOf } from "../score.js";
import { classifyByCut } from "../stopping/classifier.js";
import type { TestResult, TestRun } from "./test-run.js";

/** Subtests given one after another, each scored by itself, with a weighted composite. */
export class BatteryRun implements TestRun {
  readonly bank: ItemBank;
  readonly catalogue: ItemCatalogue;
  readonly candidates: Int32Array;
  readonly fixedItems: readonly number[];
  readonly shares: TestRun["shares"];
  readonly passages: TestRun["passages"];
  readonly hasBlueprint: boolean;
  readonly length: number;
  readonly weights: Float64Array;
  readonly cut: number | undefined;
  readonly answers = new AnswerList();
  private readonly names: readonly string[];
  private readonly subtestWeights: Float64Array;
  private current = 0;

  constructor(
    design: BatteryDesign,
    private readonly subtests: readonly TestRun[],
  ) {
    this.bank = subtests[0].bank;
    this.catalogue = subtests[0].catalogue;
    this.candidates = Int32Array.from(subtests.flatMap(({ candidates }) => [...candidates])).sort();
    this.fixedItems = subtests.flatMap(({ fixedItems }) => fixedItems);
    this.shares = subtests.flatMap(({ shares }) => shares);
    this.passages = subtests.flatMap(({ passages }) => passages);
    this.hasBlueprint = subtests.some(({ hasBlueprint }) => hasBlueprint);
    this.length = subtests.reduce((sum, { length }) => sum + length, 0);
    this.cut = design.cut;
    this.names = design.subtests.map(({ dimension }) => dimension);
    this.subtestWeights = compositeWeights(this.names, design.weights);
    this.weights = Float64Array.from(
      this.bank.dimensions,
      (name) => this.subtestWeights[this.names.indexOf(name)] ?? 0,
    );
  }

  get theta(): number {
    let theta = 0;
    for (let k = 0; k < this.subtests.length; k++) theta += this.subtestWeights[k] * this.subtests[k].theta;
    return theta;
  }

  start(person: string, excluded?: readonly number[]): void {
    for (const subtest of this.subtests) subtest.start(person, excluded);
    this.answers.clear();
    this.current = 0;
  }

  next(): number {
    for (; this.current < this.subtests.length; this.current++) {
      const item = this.subtests[this.current].next();
      if (item !== NO_ITEM) return item;
    }
    return NO_ITEM;
  }

  accepts(item: number): boolean {
    return this.subtestFor(item) !== undefined;
  }

  record(item: number, response: number): void {
    const subtest = this.subtestFor(item) as TestRun;
    const scored = subtest.answers.length;
    subtest.record(item, response);
    if (subtest.answers.length > scored) this.answers.push(item, response);
  }

  result(): TestResult {
    const results = this.subtests.map((subtest) => subtest.result());
    const score = compositeOf(
      results.map(({ theta, se, items, flags }, k) => ({
        dimension: this.names[k],
        theta,
        se,
        items,
        flags,
      })),
      this.subtestWeights,
    );
    const isOver = this.current === this.subtests.length;
    return {
      ...score,
      stopReason: isOver ? "complete" : null,
      classification: isOver ? classifyByCut(score.theta, this.cut) : null,
      subtests: Object.fromEntries(
        results.map(({ stopReason, classification }, k) => [this.names[k], { stopReason, classification }]),
      ),
    };
  }

  /** The subtest under way, if it takes the item. Moves past any that have ended, as `next` would have. */
  private subtestFor(item: number): TestRun | undefined {
    for (; this.current < this.subtests.length; this.current++) {
      const subtest = this.subtests[this.current];
      if (subtest.accepts(item)) return subtest;
      if (subtest.next() !== NO_ITEM) break;
    }
    return undefined;
  }
}
