import type { StudyLog } from "../simulation/give-tests.js";
import { type ErrorFigures, ErrorTally } from "./errors.js";
import { Mean } from "./mean.js";

const Z_95 = 1.96;

export interface PrecisionFigures extends ErrorFigures {
  /** Of estimates with abilities; null when either does not vary. */
  readonly correlation: number | null;
  readonly correlationSe: number | null;
  /** The mean of the standard errors that the test reported. */
  readonly meanReportedSe: number;
  /** The share of people whose ability is within 1.96 of those standard errors of their score. */
  readonly coverage: number;
  readonly coverageSe: number;
  /** After 1, 2, … items. Someone whose test has ended keeps their final score. */
  readonly mseByStage: number[];
  readonly mseByStageSe: number[];
  /** For a test of several dimensions, whose other figures are those of the composite. */
  readonly dimensions?: (ErrorFigures & { readonly dimension: string })[];
}

export class PrecisionTally {
  private readonly overall = new ErrorTally();
  private readonly abilities = new Mean();
  private readonly estimates = new Mean();
  private readonly reportedSe = new Mean();
  private readonly covered = new Mean();
  /** By stage: Σ e² and Σ e⁴ over people who reached it, and the squared errors of those who ended there. */
  private readonly stageSquares: Float64Array;
  private readonly stageFourths: Float64Array;
  private readonly ended: Mean[];
  private readonly byDimension: ErrorTally[];

  constructor(
    length: number,
    private readonly dimensions: readonly string[],
  ) {
    this.stageSquares = new Float64Array(length);
    this.stageFourths = new Float64Array(length);
    this.ended = Array.from({ length }, () => new Mean());
    this.byDimension = dimensions.length > 1 ? dimensions.map(() => new ErrorTally()) : [];
  }

  add(log: StudyLog, person: number): void {
    const { stageSquares, stageFourths, byDimension } = this;
    const { stageEstimates } = log;
    const ability = log.abilities[person];
    const error = log.estimates[person] - ability;
    const start = log.starts[person];
    const length = log.starts[person + 1] - start;
    this.overall.add(error);
    this.abilities.add(ability);
    this.estimates.add(log.estimates[person]);
    this.reportedSe.add(log.ses[person]);
    this.covered.add(Number(Math.abs(error) <= Z_95 * log.ses[person]));
    this.ended[length - 1].add(error * error);
    for (let stage = 0; stage < length; stage++) {
      const stageError = stageEstimates[start + stage] - ability;
      const square = stageError * stageError;
      stageSquares[stage] += square;
      stageFourths[stage] += square * square;
    }
    for (let k = 0, at = person * byDimension.length; k < byDimension.length; k++, at++) {
      const dimensionError = log.dimensionEstimates[at] - log.dimensionAbilities[at];
      if (!Number.isNaN(dimensionError)) byDimension[k].add(dimensionError);
    }
  }

  figures(): PrecisionFigures {
    const { abilities, estimates, overall } = this;
    const stages = this.stages();
    // var(θ̂ − θ) = var θ̂ + var θ − 2 cov.
    const covariance = (abilities.variance + estimates.variance - overall.errors.variance) / 2;
    const varies = Math.min(abilities.variance, estimates.variance) > 1e-9;
    const correlation = varies ? covariance / Math.sqrt(abilities.variance * estimates.variance) : null;
    const dimensions = this.byDimension.flatMap((tally, k) =>
      tally.errors.count > 0 ? [{ dimension: this.dimensions[k], ...tally.figures() }] : [],
    );
    return {
      ...overall.figures(),
      correlation,
      correlationSe: correlation === null ? null : (1 - correlation ** 2) / Math.sqrt(abilities.count),
      meanReportedSe: this.reportedSe.value,
      coverage: this.covered.value,
      coverageSe: this.covered.se,
      mseByStage: stages.map(({ value }) => value),
      mseByStageSe: stages.map(({ se }) => se),
      ...(dimensions.length > 0 && { dimensions }),
    };
  }

  private stages(): Mean[] {
    const longest = this.ended.findLastIndex(({ count }) => count > 0);
    const earlier = new Mean();
    return this.ended.slice(0, longest + 1).map((ended, stage) => {
      const squares = new Mean();
      squares.count = this.abilities.count;
      squares.sum = this.stageSquares[stage] + earlier.sum;
      squares.sumOfSquares = this.stageFourths[stage] + earlier.sumOfSquares;
      earlier.include(ended);
      return squares;
    });
  }
}
