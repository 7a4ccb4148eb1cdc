import {
  discriminantScores,
  fitDiscriminant,
  type Group,
  meetsPosteriorThreshold,
} from "@thetakit/detection/internal";
import type { BatteryName } from "../../data/battery.js";
import { Mean } from "../../metrics/mean.js";
import { Roc, type RocPoint } from "../../metrics/roc.js";
import { HIT_RATES, type PublishedRow } from "./published.js";

/** A row of Table 5 or 6. A field that ends in `Se` is the Monte Carlo standard error of its namesake. */
export interface SegallRow extends PublishedRow {
  readonly battery: BatteryName;
  readonly method: "bayes" | "score";
  readonly maxItems: number;
  /** The posterior probability of either model below which a test ends; null for the score-based procedure. */
  readonly threshold: number | null;
  readonly authenticNoneSe: number;
  readonly authenticItemsSe: number;
  readonly enhancedNoneSe: number;
  readonly enhancedItemsSe: number;
  readonly falseAlarmsSe: readonly number[];
  readonly published: PublishedRow;
  readonly roc: RocPoint[];
}

/** How one group's verification tests ended. */
class Endings {
  readonly none = new Mean();
  readonly items = new Mean();
  /** By person, what they are classified by. */
  readonly index: Float64Array;

  constructor(people: number) {
    this.index = new Float64Array(people);
  }

  add(items: number, index: number): void {
    this.index[this.items.count] = index;
    this.none.add(Number(items === 0));
    this.items.add(items);
  }
}

type Figures = Omit<SegallRow, "battery" | "method" | "maxItems" | "threshold" | "published">;

function figuresOf({ authentic, enhanced }: Record<Group, Endings>): Figures {
  const roc = new Roc(authentic.index, enhanced.index);
  const falseAlarms = HIT_RATES.map((hitRate) => roc.falseAlarmAt(hitRate));
  return {
    authenticNone: authentic.none.value,
    authenticNoneSe: authentic.none.se,
    authenticItems: authentic.items.value,
    authenticItemsSe: authentic.items.se,
    enhancedNone: enhanced.none.value,
    enhancedNoneSe: enhanced.none.se,
    enhancedItems: enhanced.items.value,
    enhancedItemsSe: enhanced.items.se,
    falseAlarms: falseAlarms.map(({ value }) => value),
    falseAlarmsSe: falseAlarms.map(({ se }) => se),
    roc: roc.curve(),
  };
}

/** One stopping rule. As in the paper, it cuts short the tests given under the strictest rule. */
export class BayesRow {
  readonly maxItems: number;
  readonly threshold: number;
  private readonly published: PublishedRow;
  private readonly endings: Record<Group, Endings>;

  constructor(
    private readonly battery: BatteryName,
    line: readonly number[],
    people: number,
  ) {
    const [maxItems, threshold, authenticNone, authenticItems, enhancedNone, enhancedItems, ...falseAlarms] =
      line;
    this.maxItems = maxItems;
    this.threshold = threshold;
    this.published = { authenticNone, authenticItems, enhancedNone, enhancedItems, falseAlarms };
    this.endings = { authentic: new Endings(people), enhanced: new Endings(people) };
  }

  /** `path` is one person's log Bayes factor after 0, 1, … verification items. */
  add(group: Group, path: ArrayLike<number>): void {
    let items = 0;
    while (items < this.maxItems && !meetsPosteriorThreshold(path[items], this.threshold)) items++;
    this.endings[group].add(items, path[items]);
  }

  row(): SegallRow {
    const { battery, maxItems, threshold, published } = this;
    return { battery, method: "bayes", maxItems, threshold, published, ...figuresOf(this.endings) };
  }
}

/** The score-based procedure. As in the paper, its discriminant is fitted to the people whom it then classifies. */
export class ScoreRow {
  private readonly scores: Record<Group, Float64Array>;

  /** Each person has `width` scores: initial and verification, on each dimension. */
  constructor(
    private readonly battery: BatteryName,
    private readonly items: number,
    private readonly publishedFalseAlarms: readonly number[],
    private readonly width: number,
    people: number,
  ) {
    this.scores = { authentic: new Float64Array(people * width), enhanced: new Float64Array(people * width) };
  }

  /** `from` counts the group's people before these. */
  add(group: Group, scores: Float64Array, from: number): void {
    this.scores[group].set(scores, from * this.width);
  }

  row(): SegallRow {
    const { battery, items, scores } = this;
    const discriminant = fitDiscriminant(scores.authentic, scores.enhanced, this.width);
    const endingsOf = (group: Group): Endings => {
      const index = discriminantScores(discriminant, scores[group]);
      const endings = new Endings(index.length);
      for (const value of index) endings.add(items, value);
      return endings;
    };
    const lengths = { authenticNone: 0, authenticItems: items, enhancedNone: 0, enhancedItems: items };
    return {
      battery,
      method: "score",
      maxItems: items,
      threshold: null,
      published: { ...lengths, falseAlarms: this.publishedFalseAlarms },
      ...figuresOf({ authentic: endingsOf("authentic"), enhanced: endingsOf("enhanced") }),
    };
  }
}
