import {
  AnswerList,
  type Answers,
  clamp,
  evenGrid,
  InputError,
  type ItemBank,
  type ItemCurve,
  LikelihoodTerms,
  ResponseTable,
} from "@thetakit/irt-core/internal";
import { EstimatingEquation, LEAST_INFORMATION } from "./estimating-equation.js";
import {
  type AbilityTracker,
  type Estimate,
  type EstimatorDefinition,
  type EstimatorSettings,
  priorShape,
} from "./estimator.js";
import { steepestInBank, steepestSlope } from "./likelihood.js";
import { PatternTable, SUM } from "./pattern-table.js";
import { PeakFinder } from "./peak-finder.js";

/** Each node of a table holds S, I and H side by side. */
const TERMS = 3;
const FEWEST_STEPS = 64;
const MOST_TABULATED_STEPS = 512;
const MOST_STEPS = 100_000;
/** Peaks this close to the highest, by the grid's rough measure, are compared exactly. */
const NEAR_TIE = 0.5;

function tabulateTerms(curve: ItemCurve, response: number, nodes: Float64Array): Float64Array {
  const row = new Float64Array(TERMS * nodes.length);
  const terms = new LikelihoodTerms();
  for (let g = 0; g < nodes.length; g++) {
    terms.clear();
    curve.addTerms(nodes[g], response, terms);
    row[TERMS * g] = terms.score;
    row[TERMS * g + 1] = terms.information;
    row[TERMS * g + 2] = terms.warm;
  }
  return row;
}

/**
 * ML, WLE, MAP and BWLE. The estimating equation is kept on a grid over the whole range, so that the highest of
 * several optima is the one found. Nodes are at most one logit of the steepest item apart.
 */
class ModeTracker implements AbilityTracker {
  readonly answers = new AnswerList();
  theta: number;
  readonly range: readonly [number, number];
  private readonly equation: EstimatingEquation;
  private readonly peaks: PeakFinder;
  private readonly table: ResponseTable;
  private patterns: PatternTable | undefined;
  /** The sums before any answer, with the prior's term as part of S. */
  private readonly emptySums: Float64Array;
  private readonly sums: Float64Array;
  private readonly noAnswer: Float64Array;
  private readonly derivative: Float64Array;
  private readonly start: number;

  constructor(
    private readonly bank: ItemBank,
    settings: EstimatorSettings,
    weighted: boolean,
    usesPrior: boolean,
  ) {
    const stated = priorShape(settings.prior);
    const prior = usesPrior ? stated : { mean: 0, precision: 0, from: -Infinity, to: Infinity };
    this.range = [Math.max(settings.range[0], prior.from), Math.min(settings.range[1], prior.to)];
    if (!(this.range[0] < this.range[1]))
      throw new InputError("the prior lies outside the range of estimates");
    this.start = stated.mean;
    this.theta = this.start;
    this.equation = new EstimatingEquation(bank, this.answers, Number(weighted), prior);
    const nodes = this.nodesFor(steepestInBank(bank), MOST_TABULATED_STEPS);
    this.peaks = new PeakFinder(nodes);
    this.table = new ResponseTable(bank, (curve, response) => tabulateTerms(curve, response, nodes));
    this.emptySums = Float64Array.from(
      [...nodes].flatMap((theta) => [this.equation.priorTerm(theta), LEAST_INFORMATION, 0]),
    );
    this.sums = this.emptySums.slice();
    this.noAnswer = new Float64Array(this.sums.length);
    this.derivative = new Float64Array(nodes.length);
  }

  reset(): void {
    this.answers.clear();
    this.sums.set(this.emptySums);
    this.theta = this.start;
  }

  add(item: number, response: number): void {
    this.answers.push(item, response);
    this.theta = this.advance(this.table.row(item, response));
  }

  thetaIf(item: number, response: number): number {
    const { derivative, peaks } = this;
    this.writeDerivative(this.table.row(item, response), 0, derivative.length - 1);
    return peaks.locate(derivative, peaks.cells[peaks.scan(derivative)]);
  }

  thetaIfWithin(item: number, response: number, from: number, to: number): number {
    const { derivative, peaks } = this;
    const first = Math.floor((from - peaks.nodes[0]) / peaks.step) | 0;
    const last = Math.ceil((to - peaks.nodes[0]) / peaks.step) | 0;
    if (first < 1 || last > derivative.length - 2) return this.thetaIf(item, response);
    // Locating a peak reads one more node on each side of its cell.
    this.writeDerivative(this.table.row(item, response), first - 1, last + 1);
    let count = 0;
    let cell = first;
    for (let g = first; g < last; g++) {
      if (derivative[g] > 0 && !(derivative[g + 1] > 0)) {
        cell = g;
        count++;
      }
    }
    return count > 1 ? this.thetaIf(item, response) : count === 1 ? peaks.locate(derivative, cell) : from;
  }

  provisionalSe(): number {
    const { nodes, step } = this.peaks;
    const position = (this.theta - nodes[0]) / step;
    const g = clamp(Math.floor(position), 0, nodes.length - 2);
    const left = this.sums[TERMS * g + 1];
    return this.equation.se(left + (position - g) * (this.sums[TERMS * g + TERMS + 1] - left));
  }

  score(answers: Answers): Estimate {
    this.patterns ??= new PatternTable(this.bank, this.table, SUM, this.emptySums);
    this.patterns.combine(answers, this.sums);
    return this.estimateFromSums(answers);
  }

  estimate(): Estimate {
    return this.estimateFromSums(this.answers);
  }

  private estimateFromSums(answers: Answers): Estimate {
    this.equation.answers = answers;
    const steepest = steepestSlope(this.bank, answers);
    if (steepest * this.peaks.step > 1.001) {
      const nodes = this.nodesFor(steepest, MOST_STEPS);
      const derivative = nodes.map((theta) => this.equation.at(theta));
      return this.highestPeak(new PeakFinder(nodes), derivative);
    }
    this.writeDerivative(this.noAnswer, 0, this.derivative.length - 1);
    return this.highestPeak(this.peaks, this.derivative);
  }

  private nodesFor(steepest: number, mostSteps: number): Float64Array {
    const [from, to] = this.range;
    const steps = clamp(Math.ceil((to - from) * steepest), FEWEST_STEPS, mostSteps);
    return evenGrid(from, to, steps + 1);
  }

  /**
   * Adds a row to the sums, and returns the provisional estimate. It is every test's inner loop, so its one pass reads
   * only the sign of f, which is enough to find a lone peak.
   */
  private advance(row: Float64Array): number {
    const { sums, derivative, peaks } = this;
    const weight = this.equation.warmWeight / 2;
    const last = derivative.length - 1;
    let rising = 0;
    let lastRising = -1;
    for (let g = 0, at = 0; g <= last; g++, at += TERMS) {
      const score = sums[at] + row[at];
      const information = sums[at + 1] + row[at + 1];
      const warm = sums[at + 2] + row[at + 2];
      sums[at] = score;
      sums[at + 1] = information;
      sums[at + 2] = warm;
      if (score * information + weight * warm > 0) {
        rising++;
        lastRising = g;
      }
    }
    if (rising === lastRising + 1) {
      const first = clamp(lastRising - 1, 0, last - 3);
      this.writeDerivative(this.noAnswer, first, first + 3);
      return peaks.locate(derivative, lastRising);
    }
    this.writeDerivative(this.noAnswer, 0, last);
    return peaks.locate(derivative, peaks.cells[peaks.scan(derivative)]);
  }

  /** Writes f = S + w·H/(2I) at the nodes from `first` to `last`, as it would be with one more row. */
  private writeDerivative(row: Float64Array, first: number, last: number): void {
    const { sums, derivative } = this;
    const weight = this.equation.warmWeight / 2;
    for (let g = first, at = TERMS * first; g <= last; g++, at += TERMS)
      derivative[g] =
        sums[at] + row[at] + (weight * (sums[at + 2] + row[at + 2])) / (sums[at + 1] + row[at + 1]);
  }

  private highestPeak(peaks: PeakFinder, derivative: Float64Array): Estimate {
    const highest = peaks.scan(derivative);
    let best = this.refine(peaks, derivative, peaks.cells[highest]);
    for (let peak = 0; peak < peaks.count; peak++) {
      if (peak === highest || peaks.heights[peak] < peaks.heights[highest] - NEAR_TIE) continue;
      const other = this.refine(peaks, derivative, peaks.cells[peak]);
      if (this.equation.integral(best.theta, other.theta, peaks.step) > 0) best = other;
    }
    return best;
  }

  private refine(peaks: PeakFinder, derivative: Float64Array, cell: number): Estimate {
    const { equation } = this;
    const atBound = peaks.isEnd(cell);
    let theta = peaks.locate(derivative, cell);
    if (atBound) equation.at(theta);
    else
      theta = equation.root(peaks.nodes[cell], peaks.nodes[cell + 1], theta, peaks.slopePerStep / peaks.step);
    return { theta, se: equation.lastSe(), atBound };
  }
}

function mode(name: string, description: string, weighted: boolean, usesPrior: boolean): EstimatorDefinition {
  const create = (bank: ItemBank, settings: EstimatorSettings): AbilityTracker =>
    new ModeTracker(bank, settings, weighted, usesPrior);
  return { name, description, usesPrior, create };
}

export const modeEstimators: readonly EstimatorDefinition[] = [
  mode("ml", "Maximum likelihood", false, false),
  mode("wle", "Warm's weighted likelihood, which removes most of ML's bias", true, false),
  mode("bwle", "Weighted likelihood with a prior (Cheng and Liou)", true, true),
  mode("map", "Posterior mode", false, true),
];
