import type { NormalPrior } from "@thetakit/estimation/internal";
import { AnswerList, clamp, type ItemBank, type ResponseColumns } from "@thetakit/irt-core/internal";
import { CommonShift } from "./common-shift.js";
import { ExpectedScores, marksOf } from "./expected-scores.js";
import type { ItemPeriod } from "./item-history.js";
import { type Change, type ItemChange, ItemWatch, Observation } from "./item-watch.js";
import { RepeatedRecords } from "./repeated-records.js";

export const DEFAULT_MONITOR_FALSE_ALARM = 0.05;
/** The first n people use n/(n + this) of the false-alarm rate, so that it lasts however long the tests go on. */
const PEOPLE_FOR_HALF = 25_000;
/** A person's speed needs this many other times. */
const LEAST_TIMES = 3;

export interface MonitorOptions {
  /** The most that the chance of flagging any unchanged item, ever, may be. */
  readonly falseAlarm?: number;
  /** The population at the start, by dimension of the bank. It is standard normal by default. */
  readonly population?: readonly NormalPrior[];
}

export interface MonitoredItem {
  readonly id: string;
  readonly answers: number;
  /** The share of those tested who were given it. */
  readonly exposure: number;
  /** False with too few answers for a change to be sought. */
  readonly judged: boolean;
  readonly flagged: boolean;
  /** These three are those of the first of `changes`. */
  readonly flaggedAt: number | null;
  readonly change: Change | null;
  readonly since: number | null;
  /** A false-alarm rate at which it is flagged: the least, unless it is below the one stated. */
  readonly p: number;
  readonly changes: readonly ItemChange[];
  /** Of a flagged item, its answers in runs of equal length. */
  readonly periods: readonly ItemPeriod[];
}

/** Goes through tests in the order given, and flags items that change. A flag never depends on later tests. */
export class BankMonitor {
  people = 0;
  /** Those who answered something, and whose record repeats no other. */
  tested = 0;
  readonly repeats = new RepeatedRecords();
  /** Whether any answer's time has been used. */
  hasTimes = false;
  private readonly watches: readonly ItemWatch[];
  private readonly marks: readonly (readonly number[])[];
  /** By item; −1 for a cross-loading one, whose scores are not followed. */
  private readonly dimensionOf: Int32Array;
  private readonly dimensions: readonly { scores: ExpectedScores; shift: CommonShift; sound: AnswerList }[];
  private readonly observation = new Observation();
  private logTimes = new Float64Array(0);

  constructor(
    private readonly bank: ItemBank,
    { falseAlarm = DEFAULT_MONITOR_FALSE_ALARM, population }: MonitorOptions = {},
  ) {
    this.watches = bank.items.map(() => new ItemWatch(1 / falseAlarm));
    this.marks = bank.items.map((_, item) => marksOf(bank, item));
    this.dimensionOf = Int32Array.from(bank.loadings, (own) => (own.length > 1 ? -1 : own[0].dimension));
    this.dimensions = bank.dimensions.map((_, k) => ({
      scores: new ExpectedScores(bank, population?.[k] ?? { mean: 0, sd: 1 }),
      shift: new CommonShift(),
      sound: new AnswerList(),
    }));
  }

  /** Takes the next people. */
  add(columns: Pick<ResponseColumns, "starts" | "items" | "responses" | "seconds">): void {
    const { starts, items, responses, seconds } = columns;
    for (let at = 0; at + 2 < starts.length; at += 2) {
      const [from, to] = [starts[at], starts[at + 2]];
      this.addPerson(items.subarray(from, to), responses.subarray(from, to), seconds?.subarray(from, to));
    }
  }

  /** In the bank's order. */
  items(): MonitoredItem[] {
    return this.bank.items.map(({ id }, item) => {
      const watch = this.watches[item];
      const changes = watch.changes();
      const { flaggedAt = null, change = null, since = null } = changes.at(0) ?? {};
      return {
        id,
        answers: watch.answers,
        exposure: watch.answers / Math.max(this.tested, 1),
        judged: watch.isJudged,
        flagged: watch.isFlagged,
        flaggedAt,
        change,
        since,
        p: Math.min(1 / watch.evidence, 1),
        changes,
        periods: watch.isFlagged ? watch.periods() : [],
      };
    });
  }

  /** Flagged items measure nobody's ability or speed, or a leak would make the other items look harder. */
  private addPerson(items: Int32Array, responses: Int32Array, seconds?: Float64Array): void {
    const { dimensions, dimensionOf, observation, watches } = this;
    const elapsed = PEOPLE_FOR_HALF + ++this.people;
    if (items.length === 0 || (seconds && this.repeats.has(items, seconds))) return;
    this.tested++;
    observation.person = this.people;
    observation.priorOfStart = PEOPLE_FOR_HALF / (elapsed * (elapsed - 1) * items.length);
    for (const { sound } of dimensions) sound.clear();
    for (let k = 0; k < items.length; k++) {
      const dimension = dimensionOf[items[k]];
      if (dimension >= 0 && !watches[items[k]].isFlagged)
        dimensions[dimension].sound.push(items[k], responses[k]);
    }
    for (const { scores, sound } of dimensions) scores.take(sound);
    const logTimes = seconds && this.atSpeedZero(items, seconds);
    for (let k = 0; k < items.length; k++) {
      const item = items[k];
      const watch = watches[item];
      observation.score = this.marks[item][responses[k]];
      observation.expected = Number.NaN;
      observation.logTime = logTimes ? logTimes[k] : Number.NaN;
      if (dimensionOf[item] < 0) {
        watch.add(observation);
        continue;
      }
      const { scores, shift } = dimensions[dimensionOf[item]];
      const isSound = !watch.isFlagged;
      const share = scores.expected(item, responses[k], isSound);
      const slope = this.bank.curves[item].slope * share * (1 - share);
      observation.expected = clamp(share + shift.value * slope, 0, 1);
      watch.add(observation);
      if (isSound) shift.add(watch.forecast.residual, slope);
    }
    for (const { shift } of dimensions) shift.endPerson();
  }

  /** Each ln seconds, plus the speed that the person showed on their other items; NaN if either is unknown. */
  private atSpeedZero(items: Int32Array, seconds: Float64Array): Float64Array {
    if (this.logTimes.length < items.length) this.logTimes = new Float64Array(2 * items.length);
    const { logTimes, watches } = this;
    let total = 0;
    let count = 0;
    for (let k = 0; k < items.length; k++) {
      logTimes[k] = seconds[k] > 0 ? Math.log(seconds[k]) : Number.NaN;
      const { times, isFlagged } = watches[items[k]];
      if (!(seconds[k] > 0) || isFlagged || times.count === 0) continue;
      total += times.intensity - logTimes[k];
      count++;
    }
    for (let k = 0; k < items.length; k++) {
      if (!(seconds[k] > 0)) continue;
      const { times, isFlagged } = watches[items[k]];
      const isCounted = !isFlagged && times.count > 0;
      const others = isCounted ? count - 1 : count;
      const own = isCounted ? times.intensity - logTimes[k] : 0;
      if (others >= LEAST_TIMES) {
        logTimes[k] += (total - own) / others;
        this.hasTimes = true;
      } else if (times.count > 0) logTimes[k] = Number.NaN;
    }
    return logTimes;
  }
}
