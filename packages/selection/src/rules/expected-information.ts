import { type AbilityTracker, type ColumnTable, Outcomes } from "@thetakit/estimation/internal";
import type { ItemCurve } from "@thetakit/irt-core";
import { roundTheta, type SelectionContext } from "../selector.js";
import { informationCeiling, outcomeProbabilities } from "./tables.js";
import { type InformativeInterval, observedInformation, TestInformation } from "./test-information.js";

export const INFORMATION_KINDS = ["test", "item-observed", "item-fisher"] as const;
export type InformationKind = (typeof INFORMATION_KINDS)[number];

/** Keeps round-off from putting a bound below its merit. */
const ROUND_OFF = 1 + 1e-12;
const INTERVALS = 8;

/**
 * Σ P(u | θ̂)·J(θ̂ᵤ), where θ̂ᵤ is the estimate that answer u would give. J is what the answers so far hold, if they
 * count, plus the candidate's own. Candidates are given by their place in the context's list.
 */
export class ExpectedInformation {
  private readonly outcomes: Outcomes;
  private readonly probabilityTable: ColumnTable;
  private readonly test: TestInformation | undefined;
  private readonly ceiling: number;
  private readonly places: Int32Array;
  private probabilities: Float64Array = new Float64Array(0);
  /** The most that the answers so far hold at any estimate. */
  private most = 0;
  /** Outside the kth, the test loses more than `ceiling`/2ᵏ of its information at the estimate. */
  private readonly intervals: InformativeInterval[];
  /** By place: the narrowest, outside which the candidate cannot make up for what the test loses. */
  private readonly intervalOf: InformativeInterval[];

  constructor(
    private readonly context: SelectionContext,
    readonly ability: AbilityTracker,
    private readonly kind: InformationKind,
  ) {
    const { bank, candidates, settings } = context;
    this.outcomes = new Outcomes(bank, candidates);
    this.probabilityTable = outcomeProbabilities(this.outcomes);
    this.test = kind === "test" ? new TestInformation(bank, ability.range ?? settings.range) : undefined;
    this.ceiling = informationCeiling(context);
    this.places = Int32Array.from(candidates.keys());
    this.intervals = Array.from({ length: INTERVALS }, () => ({ level: 0, from: -Infinity, to: Infinity }));
    this.intervalOf = this.outcomes.curves.map(
      ({ informationBound }) =>
        this.intervals.findLast((_, k) => this.ceiling / 2 ** k >= informationBound) ?? this.intervals[0],
    );
  }

  /** Follows the tracker's answers. */
  update(theta: number): void {
    const { test, ability } = this;
    this.probabilities = this.probabilityTable.column(theta);
    if (!test) return;
    test.take(ability.answers);
    this.most = ability.range ? test.most : Infinity;
    const atEstimate = test.at(theta);
    for (const [k, interval] of this.intervals.entries()) interval.level = atEstimate - this.ceiling / 2 ** k;
    test.findEnds(this.intervals);
  }

  /** The places of all candidates that could reach a merit. Here none is ruled out. */
  contenders(): Int32Array {
    return this.places;
  }

  merit(place: number): number {
    const { curves, starts } = this.outcomes;
    const item = this.context.candidates[place];
    let sum = 0;
    for (let response = 0; response < curves[place].categories; response++) {
      const information = this.informationAt(curves[place], this.ability.thetaIf(item, response), response);
      sum += this.probabilities[starts[place] + response] * information;
    }
    return sum;
  }

  /** At least the candidate's merit, and far quicker. */
  bound(place: number): number {
    return (this.most + this.outcomes.curves[place].informationBound) * ROUND_OFF;
  }

  /**
   * False only if the candidate's merit is below this one. Every answer starts at the most that any J can be, and
   * each in turn, the likelier extreme first, is then lowered to a bound of its own.
   */
  canReach(place: number, merit: number): boolean {
    const { probabilities } = this;
    const curve = this.outcomes.curves[place];
    const start = this.outcomes.starts[place];
    const top = curve.categories - 1;
    const most = this.bound(place);
    const isEasy = probabilities[start + top] > probabilities[start];
    let bound = most;
    for (let k = 0; k <= top && bound >= merit && most < Infinity; k++) {
      const response = isEasy ? top - k : k;
      bound -= probabilities[start + response] * (most / ROUND_OFF - this.boundAfter(place, response));
    }
    return bound >= merit;
  }

  /** At least J(θ̂ᵤ): either θ̂ᵤ is the estimate found within the test's interval, or it lies outside. */
  private boundAfter(place: number, response: number): number {
    const { ability, test } = this;
    const curve = this.outcomes.curves[place];
    const item = this.context.candidates[place];
    if (!test || !ability.thetaIfWithin)
      return this.informationAt(curve, ability.thetaIf(item, response), response);
    const { level, from, to } = this.intervalOf[place];
    const theta = ability.thetaIfWithin(item, response, from, to);
    const rounded = roundTheta(theta);
    const own =
      curve.informationBoundBetween?.(rounded, rounded) ?? observedInformation(curve, rounded, response);
    return Math.max(test.at(theta) + own, level + curve.informationBound);
  }

  private informationAt(curve: ItemCurve, theta: number, response: number): number {
    if (this.test) return this.test.at(theta) + observedInformation(curve, roundTheta(theta), response);
    return this.kind === "item-fisher"
      ? curve.information(theta)
      : observedInformation(curve, theta, response);
  }
}
