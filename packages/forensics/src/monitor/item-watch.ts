import { ChangeEvidence } from "./change-evidence.js";
import { ItemHistory, type ItemPeriod, periodBetween, Totals } from "./item-history.js";
import { ScoreForecast } from "./score-forecast.js";
import { TimeRanks } from "./time-ranks.js";

export type Change = "easier" | "quicker" | "harder";

/** An item's first answers only set its baseline. */
export const BASELINE_ANSWERS = 30;
/** Of an answer's prior probability of being the start of a change. `easier` has the rest: it is the hardest to see. */
const HARDER_SHARE = 0.15;
const QUICKER_SHARE = 0.15;

export interface ItemChange {
  readonly change: Change;
  /** The person, from 1, with whose test the evidence became enough. */
  readonly flaggedAt: number;
  /** The likeliest first person of the change, as judged then. */
  readonly since: number;
  /** The item's answers up to `since`, and from there to the end. */
  readonly before: ItemPeriod;
  readonly after: ItemPeriod;
}

/** One answer. Reuse one object, since numbers passed one by one would each be allocated. */
export class Observation {
  /** From 1. */
  person = 0;
  /** The prior probability that a change begins with this answer. */
  priorOfStart = 0;
  /** Shares of full marks. What the bank expected is NaN if unknown. */
  score = 0;
  expected = 0;
  /** ln seconds at speed 0, or NaN. */
  logTime = 0;
}

class Alarm {
  readonly evidence = new ChangeEvidence();
  /** The totals before the likeliest start. */
  readonly start = new Totals();
  since = 0;
  flaggedAt = 0;

  constructor(readonly change: Change) {}
}

/** Follows one item's answers, in the order given. */
export class ItemWatch {
  answers = 0;
  /** The most evidence of a change that there has been. */
  evidence = 0;
  readonly times = new TimeRanks();
  readonly forecast = new ScoreForecast();
  private readonly totals = new Totals();
  private readonly history = new ItemHistory();
  private readonly easier = new Alarm("easier");
  private readonly harder = new Alarm("harder");
  private readonly narrow = new Alarm("quicker");
  private readonly broad = new Alarm("quicker");

  constructor(private readonly threshold: number) {}

  get isFlagged(): boolean {
    return this.evidence >= this.threshold;
  }

  get isJudged(): boolean {
    return Math.max(this.totals.scored, this.totals.timed) > BASELINE_ANSWERS;
  }

  add({ person, priorOfStart, score, expected, logTime }: Observation): void {
    const { totals, forecast, times, easier, harder, narrow, broad } = this;
    const isScored = !Number.isNaN(expected);
    const isTimed = !Number.isNaN(logTime);
    if (isScored) forecast.add(score, expected);
    if (isTimed) times.add(logTime);
    if (isScored && totals.scored >= BASELINE_ANSWERS) {
      const easierShare = 1 - HARDER_SHARE - (isTimed ? QUICKER_SHARE : 0);
      easier.evidence.add(forecast.easier, easierShare * priorOfStart);
      harder.evidence.add(forecast.harder, HARDER_SHARE * priorOfStart);
      this.review(easier, person);
      this.review(harder, person);
    }
    if (isTimed && totals.timed >= BASELINE_ANSWERS) {
      narrow.evidence.add(times.narrowGain, (QUICKER_SHARE / 2) * priorOfStart);
      broad.evidence.add(times.broadGain, (QUICKER_SHARE / 2) * priorOfStart);
      this.review(narrow, person);
      this.review(broad, person);
    }
    totals.person = person;
    if (isScored) {
      totals.scored++;
      totals.score += score;
      totals.expected += expected;
      totals.squares += (score - expected) ** 2;
    }
    if (isTimed) {
      totals.timed++;
      totals.logTime += logTime;
      totals.logTimeSquares += logTime ** 2;
    }
    this.history.note(totals, ++this.answers);
  }

  /** In the order flagged. */
  changes(): ItemChange[] {
    return [this.easier, this.narrow, this.broad, this.harder]
      .filter(({ flaggedAt }) => flaggedAt > 0)
      .sort((one, other) => one.flaggedAt - other.flaggedAt)
      .filter(({ change }, k, all) => k === all.findIndex((first) => first.change === change))
      .map(({ change, flaggedAt, since, start }) => ({
        change,
        flaggedAt,
        since,
        before: periodBetween(new Totals(), start),
        after: periodBetween(start, this.totals),
      }));
  }

  periods(): ItemPeriod[] {
    return this.history.periods(this.totals);
  }

  private review(alarm: Alarm, person: number): void {
    if (alarm.flaggedAt > 0) return;
    const { value, isLikeliestStart } = alarm.evidence;
    if (isLikeliestStart) {
      alarm.start.copyFrom(this.totals);
      alarm.since = person;
    }
    if (value > this.evidence) this.evidence = value;
    if (value >= this.threshold) alarm.flaggedAt = person;
  }
}
