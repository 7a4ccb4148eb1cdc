import type { Answers } from "@thetakit/irt-core";
import type { PersonEvidence } from "../evidence/tracker.js";
import type { CompositeCurves } from "./composite-curves.js";
import { CompositePosterior } from "./composite-posterior.js";
import { honestPrior, type ScoreRegression } from "./score-regression.js";

/** How far an overstated person's composite lies below an honest one's of the same score, in the composite's SDs. */
const OVERSTATEMENT = { mean: 1.25, sd: 0.2 };

/**
 * Weighs "the reported score is overstated" against "it is honest". With a cut, weighs "ability is below the cut"
 * against "it is honest, and at or above the cut". Home answers enter through the reported score alone, and proctored
 * ones only on dimensions that count: two ways of getting one score cannot be told apart, so neither is the safer.
 */
export class ScoreEvidence implements PersonEvidence {
  readonly needsTurns: boolean = true;
  /** What the score says by itself. */
  private ofScore = 0;
  private readonly honest: CompositePosterior;
  private readonly overstated: CompositePosterior;
  private readonly uncountedRows: number[];

  constructor(
    private readonly curves: CompositeCurves,
    private readonly regression: ScoreRegression,
    private readonly cut: number | null,
  ) {
    this.honest = new CompositePosterior(curves);
    this.overstated = new CompositePosterior(curves);
    const { bank, rows, counts } = curves;
    this.uncountedRows = rows.items
      .filter((item) => !counts[item])
      .flatMap((item) =>
        Array.from({ length: bank.curves[item].categories }, (_, k) => rows.firstRows[item] + k),
      );
  }

  get logBayesFactor(): number {
    return this.ofScore + this.overstated.logEvidence - this.honest.logEvidence;
  }

  start(_initial: Answers, score: number): void {
    const { cut, curves } = this;
    const honest = honestPrior(this.regression, score);
    // ln of the ratio of two normal densities, a mean overstatement apart. A low score is no evidence of honesty.
    const { mean } = OVERSTATEMENT;
    const ratio = (mean * (honest.mean - curves.mean)) / curves.sd - (mean * mean) / 2;
    this.ofScore = cut === null ? Math.max(ratio, 0) : 0;
    this.honest.start({ ...honest, from: cut ?? undefined });
    this.overstated.start(
      cut === null
        ? {
            mean: honest.mean - OVERSTATEMENT.mean * curves.sd,
            sd: Math.hypot(honest.sd, OVERSTATEMENT.sd * curves.sd),
          }
        : { mean: curves.mean, sd: curves.sd, to: cut },
    );
  }

  add(item: number, response: number): void {
    if (!this.curves.counts[item]) return;
    this.honest.add(item, response);
    this.overstated.add(item, response);
  }

  forecastPool(authentic: Float64Array, enhanced: Float64Array): void {
    const { uncountedRows } = this;
    this.honest.forecast(authentic);
    this.overstated.forecast(enhanced);
    for (let k = 0; k < uncountedRows.length; k++) enhanced[uncountedRows[k]] = authentic[uncountedRows[k]];
  }
}
