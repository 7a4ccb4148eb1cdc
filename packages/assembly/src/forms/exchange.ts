import { Random } from "@thetakit/irt-core";
import type { CompiledBlueprint } from "../compile.js";
import { TOLERANCE } from "../program.js";
import { Progress } from "../progress.js";
import type { AimedPoint } from "./target.js";

/** A form that is 0.4% off the others or the target costs as much as 1% more error variance. */
const MISMATCH_COST = 600;
/** Between and beyond a target's points, the aim only keeps the curve smooth. */
const UNSTATED_COST = 2;
const STAGES = 50;
const TRIALS_PER_ITEM = 1500;
const MOST_TRIALS = 400_000;
/** Times the length, since one item moves a curve by about 1/length. */
const FIRST_THRESHOLD = 0.3;
const COOLING = 0.94;
/** Mismatch counts for little at first, or no strong item could ever enter or leave a form. */
const FIRST_STRICTNESS = 0.003;
const TIGHTENING = 1.14;
const UNUSED = -1;

/**
 * Makes forms more alike and more precise by exchanging items, with the unused ones and with each other, by threshold
 * accepting (Dueck and Scheuer, 1990). Every step keeps the blueprint, each form's passages, and adds no item in common.
 */
export class Exchange {
  private readonly forms: number[][];
  /** By form, the sum of each of the blueprint's rows. */
  private readonly sums: Float64Array[];
  /** By form and point, information as a share of the aim. */
  private readonly curves: Float64Array[];
  /** By point, the sum of those over forms, and of their squares. */
  private readonly total: Float64Array;
  private readonly squares: Float64Array;
  /** By item and point, as a share of the aim. */
  private readonly shares: Float64Array[];
  /** By point, its part in the average error variance, which counts only without a target. */
  private readonly parts: Float64Array;
  /** By point, the cost of the squared miss of its aim. */
  private readonly missCosts: Float64Array;
  /** By item, the forms that have it. */
  private readonly holders: number[][];
  /** By item, those with the same passage and sets. */
  private readonly peers: number[][] = [];
  /** The share of their full cost that mismatches have at this stage. */
  private strictness = 1;

  constructor(
    private readonly blueprint: CompiledBlueprint,
    points: readonly AimedPoint[],
    forms: readonly (readonly number[])[],
  ) {
    const { program, candidates } = blueprint;
    const byPoint = (value: (point: AimedPoint, k: number) => number): Float64Array =>
      Float64Array.from(points, value);
    this.forms = forms.map((form) => [...form]);
    this.sums = forms.map((items) => {
      const progress = new Progress(program);
      progress.moveTo({ items, length: items.length });
      return progress.sums;
    });
    this.shares = program.groupsOf.map((_, item) =>
      byPoint(({ information, aim }) => information[item] / aim),
    );
    this.curves = forms.map((form) =>
      byPoint((_, k) => form.reduce((sum, item) => sum + this.shares[item][k], TOLERANCE)),
    );
    this.total = byPoint((_, k) => this.curves.reduce((sum, curve) => sum + curve[k], 0));
    this.squares = byPoint((_, k) => this.curves.reduce((sum, curve) => sum + curve[k] * curve[k], 0));
    const variance = points.reduce((sum, { weight, aim }) => sum + weight / aim, 0);
    const stated = points.filter(({ target }) => target !== undefined).length;
    this.parts = byPoint(({ weight, aim }) => (stated > 0 ? 0 : weight / aim / variance));
    this.missCosts = byPoint(({ target }) => {
      if (stated === 0) return 0;
      return target === undefined ? UNSTATED_COST / points.length : MISMATCH_COST / points.length;
    });
    this.holders = Array.from({ length: program.itemCount }, () => []);
    for (const [form, items] of forms.entries()) for (const item of items) this.holders[item].push(form);
    const groups = new Map<string, number[]>();
    for (const item of candidates) {
      const key = program.groupsOf[item].join();
      this.peers[item] = groups.get(key) ?? [];
      groups.set(key, this.peers[item]);
      this.peers[item].push(item);
    }
  }

  /** Each seed gives another search. Barred items leave the forms if the blueprint lets them. */
  search(seed: number, barred: ReadonlySet<number>): number[][] {
    const { forms } = this;
    const { length } = forms[0];
    const random = new Random(seed, "exchanges");
    const trials = Math.min(TRIALS_PER_ITEM * length * forms.length, MOST_TRIALS);
    let threshold = FIRST_THRESHOLD / length;
    this.strictness = FIRST_STRICTNESS;
    for (let stage = 0; stage < STAGES; stage++) {
      for (let trial = 0; trial < trials; trial++) {
        const form = random.integer(forms.length);
        const leaving = forms[form][random.integer(length)];
        const peers = this.peers[leaving];
        const entering = peers[random.integer(peers.length)];
        const holders = this.holders[entering];
        const other = holders.length > 0 ? holders[trial % holders.length] : UNUSED;
        if (other === UNUSED && barred.has(entering)) continue;
        const isOusted = other === UNUSED && barred.has(leaving);
        this.tryExchange(form, other, leaving, entering, isOusted ? Infinity : threshold);
      }
      threshold *= COOLING;
      this.strictness = Math.min(this.strictness * TIGHTENING, 1);
    }
    return forms;
  }

  /** Makes the exchange if it is allowed and costs less than the threshold. */
  private tryExchange(
    form: number,
    other: number,
    leaving: number,
    entering: number,
    threshold: number,
  ): void {
    const { holders } = this;
    if (!this.fits(form, leaving, entering)) return;
    if (holders[entering].includes(form) || holders[leaving].includes(other)) return;
    if (other !== UNUSED && !this.fits(other, entering, leaving)) return;
    if (!(this.costOf(form, other, leaving, entering) < threshold)) return;
    this.replace(form, leaving, entering);
    if (other !== UNUSED) this.replace(other, entering, leaving);
  }

  /** Whether the form still meets every row. Both items' rows are in ascending order. */
  private fits(form: number, leaving: number, entering: number): boolean {
    const { starts, rows, weights, lower, upper } = this.blueprint.program;
    const sums = this.sums[form];
    const outEnd = starts[leaving + 1];
    const inEnd = starts[entering + 1];
    for (let out = starts[leaving], into = starts[entering]; out < outEnd || into < inEnd; ) {
      const row = Math.min(out < outEnd ? rows[out] : sums.length, into < inEnd ? rows[into] : sums.length);
      let sum = sums[row];
      if (out < outEnd && rows[out] === row) sum -= weights[out++];
      if (into < inEnd && rows[into] === row) sum += weights[into++];
      if (sum < lower[row] - TOLERANCE || sum > upper[row] + TOLERANCE) return false;
    }
    return true;
  }

  /** The change in the forms' error variances, and in their squared relative distances from each other and the target. */
  private costOf(form: number, other: number, leaving: number, entering: number): number {
    const { curves, total, squares, shares, forms } = this;
    let change = 0;
    for (let k = 0; k < total.length; k++) {
      const step = shares[entering][k] - shares[leaving][k];
      const own = curves[form][k];
      let newTotal = total[k] + step;
      let newSquares = squares[k] + step * (2 * own + step);
      change += this.ownCost(k, own + step) - this.ownCost(k, own);
      if (other !== UNUSED) {
        const others = curves[other][k];
        newTotal = total[k];
        newSquares -= step * (2 * others - step);
        change += this.ownCost(k, others - step) - this.ownCost(k, others);
      }
      // Σ (I/Ī − 1)² = n² Σ I² / (Σ I)² − n.
      const scatter = newSquares / (newTotal * newTotal) - squares[k] / (total[k] * total[k]);
      change += (this.strictness * MISMATCH_COST * forms.length * forms.length * scatter) / total.length;
    }
    return change;
  }

  private ownCost(point: number, information: number): number {
    return (
      this.parts[point] / information +
      this.strictness * this.missCosts[point] * (information - 1) * (information - 1)
    );
  }

  private replace(form: number, leaving: number, entering: number): void {
    const { starts, rows, weights } = this.blueprint.program;
    const [items, sums, curve] = [this.forms[form], this.sums[form], this.curves[form]];
    items[items.indexOf(leaving)] = entering;
    this.holders[leaving].splice(this.holders[leaving].indexOf(form), 1);
    this.holders[entering].push(form);
    for (let k = starts[leaving]; k < starts[leaving + 1]; k++) sums[rows[k]] -= weights[k];
    for (let k = starts[entering]; k < starts[entering + 1]; k++) sums[rows[k]] += weights[k];
    for (let k = 0; k < curve.length; k++) {
      const step = this.shares[entering][k] - this.shares[leaving][k];
      this.total[k] += step;
      this.squares[k] += step * (2 * curve[k] + step);
      curve[k] += step;
    }
  }
}
