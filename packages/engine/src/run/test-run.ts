import type { TargetShares } from "@thetakit/assembly";
import type { Answers, ItemBank, ItemCatalogue } from "@thetakit/irt-core";
import type { TestPassages } from "@thetakit/selection";
import type { CompositeScore } from "../score.js";
import type { Classification } from "../stopping/classifier.js";
import type { StopReason } from "../stopping/stop-rule.js";

export interface TestResult extends CompositeScore {
  /** Null while the test goes on. */
  readonly stopReason: StopReason | null;
  /** Null without a cut score, and while the test goes on. */
  readonly classification: Classification | null;
  /** For a battery, by dimension. */
  readonly subtests?: Readonly<Record<string, Pick<TestResult, "stopReason" | "classification">>>;
}

/**
 * A prepared design, which gives its test to one person after another: `start`, then `next` and `record` in turn.
 * Simulated, replayed and live people all go through it. Its state is a fold over the answers, so recording them
 * again, with or without `next` in between, restores it exactly.
 */
export interface TestRun {
  readonly bank: ItemBank;
  readonly catalogue: ItemCatalogue;
  /** The items that may be given and scored, in ascending order. */
  readonly candidates: Int32Array;
  /** The items that everyone gets: opening items, and those that a blueprint requires. */
  readonly fixedItems: readonly number[];
  /** Target shares: none, the test's, or each subtest's. */
  readonly shares: readonly (TargetShares & { readonly dimension?: string })[];
  /** Likewise, the passages that a blueprint names. */
  readonly passages: readonly (TestPassages & { readonly dimension?: string })[];
  readonly hasBlueprint: boolean;
  /** The most scored items that a person gets. */
  readonly length: number;
  /** By dimension of the bank, its weight in the score. They sum to 1. */
  readonly weights: Float64Array;
  readonly cut: number | undefined;
  /** The current person's scored answers. */
  readonly answers: Answers;
  /** The current person's provisional estimate; with several dimensions, the composite. */
  readonly theta: number;

  /** Begins a person's test. They are never given an item of `excluded`, though answers to one are recorded. */
  start(person: string, excluded?: readonly number[]): void;
  /** The item to give, or `NO_ITEM` when the test is over. */
  next(): number;
  /** Whether `record` would take an answer to this item now. */
  accepts(item: number): boolean;
  /** Trusts its arguments: callers with outside input check `accepts`, and the response's range. */
  record(item: number, response: number): void;
  /** As of the last `next`. */
  result(): TestResult;
}
