import { type AbilityTracker, type Estimate, logLikelihood } from "@thetakit/estimation/internal";
import { AnswerList, type Answers, type ItemBank } from "@thetakit/irt-core/internal";

/** Keeps a weight defined where information underflows. */
const LEAST_INFORMATION = 1e-12;

/** Answers with their estimates, each found when it is first asked for. */
class ScoredAnswers {
  readonly answers = new AnswerList();
  private knownMode = Number.NaN;
  private knownHeight = Number.NaN;
  private knownScore: Estimate | undefined;

  constructor(
    private readonly bank: ItemBank,
    private readonly ml: AbilityTracker,
    private readonly scorer: AbilityTracker,
  ) {}

  clear(): void {
    this.answers.clear();
  }

  push(item: number, response: number): void {
    this.answers.push(item, response);
    this.knownMode = Number.NaN;
    this.knownHeight = Number.NaN;
    this.knownScore = undefined;
  }

  /** The ML estimate. */
  get mode(): number {
    if (Number.isNaN(this.knownMode)) this.knownMode = this.ml.score(this.answers).theta;
    return this.knownMode;
  }

  /** The log-likelihood at `mode`. */
  get height(): number {
    if (Number.isNaN(this.knownHeight)) this.knownHeight = logLikelihood(this.bank, this.answers, this.mode);
    return this.knownHeight;
  }

  get score(): Estimate {
    this.knownScore ??= this.scorer.score(this.answers);
    return this.knownScore;
  }
}

/** One person's change on one dimension. Both statistics are positive when the initial answers are the better. */
export class SubtestChange {
  readonly pooled: ScoredAnswers;
  private readonly initial: ScoredAnswers;
  private readonly verification: ScoredAnswers;
  private knownWeight = Number.NaN;

  /** `scorer` gives the scores that the Z test compares. */
  constructor(
    private readonly bank: ItemBank,
    ml: AbilityTracker,
    scorer: AbilityTracker,
  ) {
    this.initial = new ScoredAnswers(bank, ml, scorer);
    this.verification = new ScoredAnswers(bank, ml, scorer);
    this.pooled = new ScoredAnswers(bank, ml, scorer);
  }

  clear(): void {
    this.initial.clear();
    this.verification.clear();
    this.pooled.clear();
  }

  add(item: number, response: number, isInitial: boolean): void {
    (isInitial ? this.initial : this.verification).push(item, response);
    this.pooled.push(item, response);
    this.knownWeight = Number.NaN;
  }

  get hasBothOccasions(): boolean {
    return this.initial.answers.length > 0 && this.verification.answers.length > 0;
  }

  /** 1/√(1/I₁ + 1/I₂) at the pooled estimate: what a unit of change adds to either statistic. */
  get weight(): number {
    if (Number.isNaN(this.knownWeight)) {
      this.knownWeight =
        1 / Math.sqrt(this.variance(this.initial.answers) + this.variance(this.verification.answers));
    }
    return this.knownWeight;
  }

  /** (θ̂₁ − θ̂₂)/√(SE₁² + SE₂²) */
  z(): number {
    const first = this.initial.score;
    const second = this.verification.score;
    return (first.theta - second.theta) / Math.sqrt(first.se ** 2 + second.se ** 2);
  }

  /** sign(θ̂₁ − θ̂₂)·√(2·[ln L₁(θ̂₁) + ln L₂(θ̂₂) − ln L(θ̂)]), at ML estimates. */
  signedLikelihoodRatio(): number {
    const { initial, verification, pooled } = this;
    const rise = initial.height + verification.height - pooled.height;
    return Math.sign(initial.mode - verification.mode) * Math.sqrt(2 * Math.max(rise, 0));
  }

  private variance({ items, length }: Answers): number {
    const theta = this.pooled.mode;
    let information = LEAST_INFORMATION;
    for (let k = 0; k < length; k++) information += this.bank.curves[items[k]].information(theta);
    return 1 / information;
  }
}
