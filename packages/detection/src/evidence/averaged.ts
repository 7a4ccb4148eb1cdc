import { type Answers, sigmoid } from "@thetakit/irt-core";
import type { PersonEvidence } from "./tracker.js";

/** The weight of the Bayes factor that rests on the reported score alone. */
const SCORE_WEIGHT = 1 / 3;
/** The most that home answers count for, so that no pattern of them outweighs the proctored ones for long. */
const MOST_HOME_EVIDENCE = Math.log(20);
/** With a larger share of the mean, the score's Bayes factor chooses the items, and the subtests take turns. */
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

  constructor(
    private readonly ofPattern: PersonEvidence,
    private readonly ofScore: PersonEvidence,
  ) {}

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
    (this.needsTurns ? this.ofScore : this.ofPattern).forecastPool(authentic, enhanced);
  }

  private average(): void {
    const pattern = Math.log(1 - SCORE_WEIGHT) + capped(this.ofPattern, this.atStart.pattern);
    const score = Math.log(SCORE_WEIGHT) + capped(this.ofScore, this.atStart.score);
    this.share = sigmoid(score - pattern);
    this.logBayesFactor = Math.max(pattern, score) + Math.log1p(Math.exp(-Math.abs(pattern - score)));
  }
}
