import { PoolRows } from "@thetakit/estimation/internal";
import { type Answers, type ItemBank, sigmoid } from "@thetakit/irt-core";
import type { PersonEvidence } from "./tracker.js";

/** The weight of the Bayes factor that rests on the reported score alone. */
const SCORE_WEIGHT = 1 / 3;
/** The most that home answers count for, so that no pattern of them outweighs the proctored ones for long. */
const MOST_HOME_EVIDENCE = Math.log(20);
/** A Bayes factor with a smaller share of the mean has no say in the choice of items. On one dimension both choose alike. */
const LEAST_SHARE = { oneDimension: 0.5, several: 0.2 };
/** With a larger share for the score, the subtests take turns. */
const SHARE_FOR_TURNS = 0.85;

function capped({ logBayesFactor }: PersonEvidence, atStart: number): number {
  return logBayesFactor - Math.max(atStart - MOST_HOME_EVIDENCE, 0);
}

/**
 * The weighted mean of two Bayes factors. That of the whole answer pattern is the stronger against ordinary help, but
 * home answers can be arranged to push it down. They cannot push the mean below its share of the other.
 */
export class AveragedEvidence implements PersonEvidence {
  logBayesFactor = 0;
  /** Each log Bayes factor from the initial answers alone. */
  private readonly atStart = { pattern: 0, score: 0 };
  /** The part of the mean that comes from `ofScore`. */
  private share = 0;
  private readonly leastShare: number;
  private readonly authentic: Float64Array;
  private readonly enhanced: Float64Array;

  constructor(
    bank: ItemBank,
    private readonly ofPattern: PersonEvidence,
    private readonly ofScore: PersonEvidence,
  ) {
    this.leastShare = bank.dimensions.length > 1 ? LEAST_SHARE.several : LEAST_SHARE.oneDimension;
    const { height } = new PoolRows(bank);
    this.authentic = new Float64Array(height);
    this.enhanced = new Float64Array(height);
  }

  get scoreIsDoubted(): boolean {
    return this.ofScore.logBayesFactor > this.atStart.score;
  }

  get needsTurns(): boolean {
    return this.share > SHARE_FOR_TURNS;
  }

  start(initial: Answers, score: number): void {
    this.ofPattern.start(initial, score);
    this.ofScore.start(initial, score);
    this.atStart.pattern = this.ofPattern.logBayesFactor;
    this.atStart.score = this.ofScore.logBayesFactor;
    this.average();
  }

  add(item: number, response: number): void {
    this.ofPattern.add(item, response);
    this.ofScore.add(item, response);
    this.average();
  }

  forecastPool(authentic: Float64Array, enhanced: Float64Array): void {
    const { share, leastShare, authentic: honest, enhanced: overstated } = this;
    (share > 1 - leastShare ? this.ofScore : this.ofPattern).forecastPool(authentic, enhanced);
    if (share <= leastShare || share > 1 - leastShare) return;
    this.ofScore.forecastPool(honest, overstated);
    for (let row = 0; row < honest.length; row++) {
      authentic[row] += share * (honest[row] - authentic[row]);
      enhanced[row] += share * (overstated[row] - enhanced[row]);
    }
  }

  private average(): void {
    const pattern = Math.log(1 - SCORE_WEIGHT) + capped(this.ofPattern, this.atStart.pattern);
    const score = Math.log(SCORE_WEIGHT) + capped(this.ofScore, this.atStart.score);
    this.share = sigmoid(score - pattern);
    this.logBayesFactor = Math.max(pattern, score) + Math.log1p(Math.exp(-Math.abs(pattern - score)));
  }
}
