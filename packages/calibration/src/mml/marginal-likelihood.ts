import { normalWeights } from "@thetakit/irt-core/internal";
import { Runner } from "@thetakit/jobs";
import { expectationJob, type RowTable, type WindowedChunk, withWindows } from "./e-step.js";
import { type Factor, type FactorTable, factorGradient, tableFor } from "./factor.js";
import type { PackedAnswers } from "./packed-answers.js";
import type { FreeParameter } from "./parameter-list.js";
import { addPriors } from "./priors.js";

/** No one answer, however unlikely, can make a person impossible. */
const LEAST_PROBABILITY = 1e-30;
/** How many answers an empty category is given, spread over the nodes as N(0, 1) is. */
const ADDED_ANSWERS = 0.5;

export interface Model {
  /** Of each item, then each group, in the order of the table's rows. */
  readonly factors: readonly Factor[];
  readonly groupCount: number;
  readonly parameters: readonly FreeParameter[];
  /** Of the known items that were answered, on the scale of the nodes. */
  readonly knownSlopes: readonly number[];
  /** The rows of categories that nobody used. */
  readonly emptyRows: readonly number[];
}

/** What one pass over the people finds at the parameters `x`. */
export interface Evaluation {
  readonly x: Float64Array;
  readonly logLikelihood: number;
  /** With the priors, up to a constant. */
  readonly logPosterior: number;
  readonly gradient: Float64Array;
}

/** Returns false if one is no probability. */
function copyProbabilities(probabilities: Float64Array, table: Float64Array, start: number): boolean {
  for (let at = 0; at < probabilities.length; at++) {
    if (!(probabilities[at] >= 0)) return false;
    table[start + at] = Math.max(probabilities[at], LEAST_PROBABILITY);
  }
  return true;
}

/** The marginal likelihood on a grid. It holds the tables and counts of its last evaluation. */
export class MarginalLikelihood implements RowTable {
  readonly table: Float64Array;
  readonly tables: FactorTable[];
  /** Expected counts by factor, laid out as its probabilities are. */
  counts: Float64Array[] = [];
  /** Of each parameter's prior. */
  readonly precisions: Float64Array;
  chunks: WindowedChunk[];
  readonly means: Float32Array;
  readonly variances: Float32Array;
  private readonly addedCounts: Float64Array;
  private isTabulated = false;

  constructor(
    readonly model: Model,
    private readonly answers: PackedAnswers,
    readonly nodes: Float64Array,
    private readonly runner?: Runner,
  ) {
    this.table = new Float64Array(answers.rowCount * nodes.length);
    this.precisions = new Float64Array(model.parameters.length);
    this.tables = model.factors.map((factor) => tableFor(factor, nodes.length));
    this.chunks = answers.chunks.map((chunk) => withWindows(chunk, new Uint16Array(2 * chunk.starts.length)));
    const people = this.chunks.reduce((sum, { starts }) => sum + starts.length - 1, 0);
    this.means = new Float32Array(people);
    this.variances = new Float32Array(people);
    this.addedCounts = normalWeights(nodes).map((weight) => ADDED_ANSWERS * weight);
  }

  /** Undefined if the parameters are impossible, as thresholds out of order are. */
  async evaluate(x: Float64Array): Promise<Evaluation | undefined> {
    const { model, answers, table, nodes } = this;
    if (!this.tabulate(x)) return undefined;
    const { logLikelihood, counts } = await this.expect();
    if (!Number.isFinite(logLikelihood)) return undefined;
    let logPosterior = logLikelihood;
    for (const row of model.emptyRows) {
      for (const [q, count] of this.addedCounts.entries()) {
        counts[row * nodes.length + q] += count;
        logPosterior += count * Math.log(table[row * nodes.length + q]);
      }
    }
    const gradient = new Float64Array(x.length);
    this.counts = model.factors.map((factor, f) => {
      const own = counts.subarray(
        answers.firstRows[f] * nodes.length,
        answers.firstRows[f + 1] * nodes.length,
      );
      const slopes = factorGradient(factor, this.tables[f], own);
      for (let j = 0; j < slopes.length; j++) gradient[factor.free[j]] += slopes[j];
      return own;
    });
    logPosterior += addPriors(model.parameters, model.knownSlopes, { x, gradient }, this.precisions);
    return gradient.every(Number.isFinite) ? { x, logLikelihood, logPosterior, gradient } : undefined;
  }

  private tabulate(x: Float64Array): boolean {
    const { model, answers, table, tables, nodes } = this;
    for (const [f, factor] of model.factors.entries()) {
      if (this.isTabulated && factor.free.length === 0) continue;
      factor.evaluate(x, nodes, tables[f]);
      if (!copyProbabilities(tables[f].probabilities, table, answers.firstRows[f] * nodes.length))
        return false;
    }
    this.isTabulated = true;
    answers.multiplyBlocks(table, nodes.length);
    return true;
  }

  private async expect(): Promise<{ logLikelihood: number; counts: Float64Array }> {
    const { table, nodes, chunks } = this;
    const runner = (chunks.length > 1 && this.runner) || new Runner();
    const moved: WindowedChunk[] = [];
    let counts: Float64Array = new Float64Array(0);
    let logLikelihood = 0;
    await runner.map(expectationJob, { table, nodes }, chunks, (part, chunk) => {
      if (moved.length === 0) counts = part.counts;
      else for (let at = 0; at < counts.length; at++) counts[at] += part.counts[at];
      logLikelihood += part.logLikelihood;
      this.means.set(part.means, chunk.from);
      this.variances.set(part.variances, chunk.from);
      moved.push(withWindows(chunk, part.windows));
    });
    if (Number.isFinite(logLikelihood)) this.chunks = moved;
    this.answers.spreadBlocks(counts, nodes.length);
    return { logLikelihood, counts };
  }
}
