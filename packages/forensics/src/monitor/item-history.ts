import { finiteOrNull } from "@thetakit/irt-core/internal";

const FIRST_STRIDE = 25;
const MOST_MARKS = 32;

/** An item's sums up to some person. */
export class Totals {
  /** The last person counted, from 1. */
  person = 0;
  scored = 0;
  /** Shares of full marks. */
  score = 0;
  expected = 0;
  /** Of the score's distance from what was expected. */
  squares = 0;
  timed = 0;
  /** ln seconds at speed 0. */
  logTime = 0;
  logTimeSquares = 0;

  copyFrom(other: Totals): this {
    this.person = other.person;
    this.scored = other.scored;
    this.score = other.score;
    this.expected = other.expected;
    this.squares = other.squares;
    this.timed = other.timed;
    this.logTime = other.logTime;
    this.logTimeSquares = other.logTimeSquares;
    return this;
  }
}

/** An item's answers over a run of people. A figure without answers behind it is null. */
export interface ItemPeriod {
  /** People count from 1. */
  readonly from: number;
  readonly to: number;
  /** The mean share of full marks, and what the bank expected of the same people. */
  readonly score: number | null;
  readonly expected: number | null;
  /** Of their difference. */
  readonly scoreSe: number | null;
  /** The geometric mean, for people of one speed. */
  readonly seconds: number | null;
  readonly secondsSe: number | null;
}

export function periodBetween(start: Totals, end: Totals): ItemPeriod {
  const scored = end.scored - start.scored;
  const timed = end.timed - start.timed;
  const score = (end.score - start.score) / scored;
  const expected = (end.expected - start.expected) / scored;
  const logTime = (end.logTime - start.logTime) / timed;
  const se = (squares: number, mean: number, count: number): number =>
    Math.sqrt(Math.max(squares / count - mean ** 2, 0) / (count - 1));
  return {
    from: start.person + 1,
    to: end.person,
    score: finiteOrNull(score),
    expected: finiteOrNull(expected),
    scoreSe: finiteOrNull(se(end.squares - start.squares, score - expected, scored)),
    seconds: finiteOrNull(Math.exp(logTime)),
    secondsSe: finiteOrNull(
      Math.exp(logTime) * se(end.logTimeSquares - start.logTimeSquares, logTime, timed),
    ),
  };
}

/** An item's totals at evenly spaced answers, thinned as they grow so that memory does not. */
export class ItemHistory {
  private marks = [new Totals()];
  private stride = FIRST_STRIDE;

  /** Hears the totals after each answer. */
  note(totals: Totals, answers: number): void {
    if (answers < this.marks.length * this.stride) return;
    this.marks.push(new Totals().copyFrom(totals));
    if (this.marks.length <= MOST_MARKS) return;
    this.marks = this.marks.filter((_, k) => k % 2 === 0);
    this.stride *= 2;
  }

  /** The last period takes in the answers since its mark. */
  periods(totals: Totals): ItemPeriod[] {
    const ends = [...this.marks.slice(1, -1), totals];
    return ends.map((end, k) => periodBetween(this.marks[k], end));
  }
}
