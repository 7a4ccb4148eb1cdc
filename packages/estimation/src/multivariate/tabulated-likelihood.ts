import { AnswerList, type Answers, type ItemBank, type Phase } from "@thetakit/irt-core/internal";
import { foldRows, SUM } from "../unidimensional/pattern-table.js";
import { AbilityGrids, FINEST_LEVEL } from "./ability-grids.js";
import type { NormalMoments } from "./normal.js";

/** A grid is fine enough if no item's logit moves by more than this from node to node, */
const LARGEST_LOGIT_STEP = 1.2;
/** and no second difference of a log likelihood is below minus this. */
const LARGEST_CURVATURE = 1;

/** The log likelihood of one occasion's answers on one dimension, at the nodes of a grid. */
class OccasionLogLikelihood {
  values: Float64Array = new Float64Array(0);
  highest = 0;
  /** The largest negative second difference. */
  curvature = 0;
  readonly answers = new AnswerList();
  private readonly byLevel: Record<"values" | "zeros", Float64Array>[] = [];
  private readonly rows: Float64Array[] = [];
  private tabulated = 0;
  private level = 0;

  constructor(
    private readonly grids: AbilityGrids,
    private readonly phase: Phase,
  ) {}

  restart(level: number): void {
    const count = this.grids.nodeCount(level);
    this.byLevel[level] ??= { values: new Float64Array(count), zeros: new Float64Array(count) };
    this.values = this.byLevel[level].values.fill(0);
    this.level = level;
    this.tabulated = 0;
    this.highest = 0;
    this.curvature = 0;
  }

  /** Adds the rows of the answers that came since the last call. */
  tabulateNew(): void {
    const { values, answers, grids, level } = this;
    if (this.tabulated === answers.length) return;
    const count = grids.nodeCount(level);
    const { rows } = this;
    for (let k = this.tabulated; k < answers.length; k++)
      rows[k - this.tabulated] = grids.logRow(level, this.phase, answers.items[k], answers.responses[k]);
    foldRows(SUM, values, values, rows, answers.length - this.tabulated, this.byLevel[level].zeros);
    this.tabulated = answers.length;
    let highest = Math.max(values[0], values[count - 1]);
    let curvature = 0;
    let previous = values[0];
    let value = values[1];
    for (let g = 1; g < count - 1; g++) {
      const next = values[g + 1];
      const here = 2 * value - previous - next;
      if (here > curvature) curvature = here;
      if (value > highest) highest = value;
      previous = value;
      value = next;
    }
    this.highest = highest;
    this.curvature = curvature;
  }
}

/** Both occasions' log likelihoods on one dimension, on the coarsest grid that resolves them. */
export class DimensionLikelihood {
  readonly initial: OccasionLogLikelihood;
  readonly verification: OccasionLogLikelihood;
  readonly origin: number;
  level = 0;
  spacing = 0;
  nodeCount = 0;
  private steepest = 0;

  constructor(
    readonly grids: AbilityGrids,
    readonly dimension: number,
  ) {
    this.initial = new OccasionLogLikelihood(grids, "initial");
    this.verification = new OccasionLogLikelihood(grids, "verification");
    this.origin = grids.origin(dimension);
    this.clear();
  }

  clear(): void {
    this.initial.answers.clear();
    this.verification.answers.clear();
    this.steepest = 0;
    this.useLevel(0);
  }

  record(phase: Phase, item: number, response: number): void {
    (phase === "initial" ? this.initial : this.verification).answers.push(item, response);
    this.steepest = Math.max(this.steepest, this.grids.bank.curves[item].slope);
  }

  /** Brings the tables up to date with the answers. */
  tabulate(): void {
    const { initial, verification } = this;
    for (;;) {
      const isFinest = this.level === FINEST_LEVEL;
      if (isFinest || this.steepest * this.spacing <= LARGEST_LOGIT_STEP) {
        initial.tabulateNew();
        verification.tabulateNew();
        if (isFinest || Math.max(initial.curvature, verification.curvature) <= LARGEST_CURVATURE) return;
      }
      this.useLevel(this.level + 1);
    }
  }

  private useLevel(level: number): void {
    this.level = level;
    this.spacing = this.grids.spacing(this.dimension, level);
    this.nodeCount = this.grids.nodeCount(level);
    this.initial.restart(level);
    this.verification.restart(level);
  }
}

/** One person's likelihood, dimension by dimension. Every item must measure one dimension. */
export class TabulatedLikelihood {
  readonly grids: AbilityGrids;
  readonly dimensions: readonly DimensionLikelihood[];

  /** `abilities` places the grids, and `shift` is added to every ability on the verification test. */
  constructor(bank: ItemBank, abilities: NormalMoments, shift: number) {
    this.grids = new AbilityGrids(bank, abilities, shift);
    this.dimensions = bank.dimensions.map((_, k) => new DimensionLikelihood(this.grids, k));
  }

  start(initial: Answers, verification: Answers): void {
    for (const dimension of this.dimensions) dimension.clear();
    this.record("initial", initial);
    this.record("verification", verification);
  }

  /** Adds a verification answer, and returns its dimension. */
  add(item: number, response: number): number {
    const index = this.grids.dimensionOf[item];
    this.dimensions[index].record("verification", item, response);
    return index;
  }

  private record(phase: Phase, { length, items, responses }: Answers): void {
    for (let k = 0; k < length; k++) {
      this.dimensions[this.grids.dimensionOf[items[k]]].record(phase, items[k], responses[k]);
    }
  }
}
