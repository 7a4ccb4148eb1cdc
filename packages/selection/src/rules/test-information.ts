import { likelihoodTerms } from "@thetakit/estimation/internal";
import {
  AnswerList,
  type Answers,
  type ItemBank,
  type ItemCurve,
  LikelihoodTerms,
  ResponseTable,
} from "@thetakit/irt-core/internal";
import { CELLS_PER_UNIT, cellOf } from "../selector.js";

/** Enough for a scale with an SD of 10. */
const MOST_CELLS = 16_384;
const terms = new LikelihoodTerms();

/** J = −d² ln P(u | θ)/dθ² */
export function observedInformation(curve: ItemCurve, theta: number, response: number): number {
  terms.clear();
  curve.addTerms(theta, response, terms);
  return terms.observedInformation;
}

/** Outside `from` and `to`, a test's information is below `level`. */
export interface InformativeInterval {
  level: number;
  from: number;
  to: number;
}

/** The observed information of a person's answers at each rounded θ. */
export class TestInformation {
  /** None in the range is larger. Infinite if the range has no tables. */
  most = Infinity;
  private readonly answers = new AnswerList();
  /** The tables cover the range, unless it is vast. */
  private readonly firstCell: number;
  private readonly sums: Float64Array;
  private readonly rows: ResponseTable;

  constructor(
    private readonly bank: ItemBank,
    [from, to]: readonly [number, number],
  ) {
    const cells = cellOf(to) - cellOf(from) + 1;
    this.firstCell = cellOf(from);
    this.sums = new Float64Array(cells <= MOST_CELLS ? cells : 0);
    this.rows = new ResponseTable(bank, (curve, response) =>
      this.sums.map((_, at) => observedInformation(curve, this.thetaAt(at), response)),
    );
  }

  /** Adds only the new answers, if these continue the last ones. */
  take({ items, responses, length }: Answers): void {
    const { answers, sums } = this;
    let same = 0;
    while (
      same < length &&
      items[same] === answers.items[same] &&
      responses[same] === answers.responses[same]
    )
      same++;
    if (same < answers.length) {
      answers.clear();
      sums.fill(0);
    }
    for (let k = answers.length; k < length; k++) {
      const row = this.rows.row(items[k], responses[k]);
      answers.push(items[k], responses[k]);
      for (let at = 0; at < sums.length; at++) sums[at] += row[at];
    }
    let most = sums.length > 0 ? 0 : Infinity;
    for (let at = 0; at < sums.length; at++) if (sums[at] > most) most = sums[at];
    this.most = most;
  }

  /** At θ rounded. */
  at(theta: number): number {
    const at = cellOf(theta) - this.firstCell;
    if (at >= 0 && at < this.sums.length) return this.sums[at];
    likelihoodTerms(this.bank, this.answers, this.thetaAt(at), terms);
    return terms.observedInformation;
  }

  /** Sets the ends of intervals whose levels ascend. */
  findEnds(intervals: readonly InformativeInterval[]): void {
    const { sums } = this;
    let first = 0;
    let last = sums.length - 1;
    for (const interval of intervals) {
      while (first < last && sums[first] < interval.level) first++;
      while (last > first && sums[last] < interval.level) last--;
      interval.from = this.thetaAt(first - 1);
      interval.to = this.thetaAt(last + 1);
    }
  }

  private thetaAt(at: number): number {
    return (this.firstCell + at) / CELLS_PER_UNIT;
  }
}
