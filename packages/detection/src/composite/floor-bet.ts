import { hasStandardErrors } from "@thetakit/irt-core/internal";
import { raiseChances } from "./cautious-chances.js";
import type { CompositeCurves } from "./composite-curves.js";
import { CompositePosterior } from "./composite-posterior.js";
import { FloorProfiles } from "./floor-profiles.js";
import { makeFair } from "./payoffs.js";
import { honestPrior, type ScoreRegression } from "./score-regression.js";

/** No one answer multiplies the wealth by more, so that a lucky guess or one miscalibrated item confirms nobody. */
const MOST_PAYOFF = 3;
/** Bounds on the power of the likelihood ratio. At 1 the wealth grows fastest, and at 0.6 five sixths as fast. */
const POWERS = { least: 0.6, most: 3 };
/** Later items are taken to give this share of the present one's growth. */
const LATER_ITEMS = 0.8;
/** The wealth must pass 1/risk by this factor, which leaves some room for error in the items' parameters. */
const ALLOWANCE = 1.1;
/** A bet that is sized to reach the target exactly may miss it by rounding. */
const ROUNDING = 1e-12;

/** Of people whose ability is `margin` or more below their reported score, or the cut, at most `risk` are confirmed. */
export interface Guarantee {
  readonly margin: number;
  readonly risk: number;
  /** A lower floor needs no proof, so people whose ability is below this are not covered. */
  readonly lowestFloor?: number;
  /** Identifies the bank's standard errors, which the bet then allows for. */
  readonly errorsHash?: string;
}

/**
 * Testing by betting (Ramdas, Grünwald, Vovk and Shafer, 2023). Each proctored answer multiplies a wealth of 1 by a
 * payoff that averages 1 at the floor, and less below it. For anyone there the wealth is a supermartingale, so by
 * Ville's inequality it ever reaches 1/risk with probability at most risk: whatever was done at home, however the items
 * are chosen, and whenever the test stops.
 */
export class FloorBet {
  wealth = 1;
  private floor = Number.NaN;
  private itemsLeft = 0;
  private readonly forecaster: CompositePosterior;
  private readonly atFloor: FloorProfiles;
  /** By item, each response's chance at the floor before any answer. */
  private priorChances: Float64Array[] = [];
  private readonly forecasts: Float64Array;
  private readonly chances: Float64Array;
  private readonly payoffs: Float64Array;

  constructor(
    private readonly curves: CompositeCurves,
    private readonly regression: ScoreRegression,
    private readonly guarantee: Guarantee,
    private readonly cut: number | null,
    private readonly maxItems: number,
  ) {
    this.forecaster = new CompositePosterior(curves);
    this.atFloor = new FloorProfiles(curves);
    this.forecasts = new Float64Array(curves.rows.height);
    this.chances = new Float64Array(curves.bank.mostCategories);
    this.payoffs = new Float64Array(curves.bank.mostCategories);
  }

  /** Whether the answers have shown that the person is above the floor. Nothing more is staked after that. */
  get isWon(): boolean {
    return this.shortfall <= 1 + ROUNDING;
  }

  start(score: number): void {
    const floor = (this.cut ?? score) - this.guarantee.margin;
    if (floor !== this.floor) this.priorChances = new Array(this.curves.bank.size);
    this.floor = floor;
    this.wealth = floor < (this.guarantee.lowestFloor ?? -Infinity) ? Infinity : 1;
    this.itemsLeft = this.maxItems;
    this.forecaster.start({ ...honestPrior(this.regression, score), from: this.cut ?? floor });
    this.forecaster.forecast(this.forecasts);
    this.atFloor.start(floor);
  }

  /** The expected logarithm of an item's payoff, for an honest person (Kelly's criterion). */
  growth(item: number): number {
    if (!this.curves.counts[item]) return 0;
    const categories = this.likelihoodRatios(item);
    makeFair(this.payoffs, this.chances, categories, this.mostPayoff);
    let growth = 0;
    for (let response = 0; response < categories; response++)
      growth +=
        this.forecasts[this.curves.rows.firstRows[item] + response] * Math.log(this.payoffs[response]);
    return growth;
  }

  add(item: number, response: number): void {
    if (this.isWon || !this.curves.counts[item]) return;
    const power = this.stakePower(item);
    const categories = this.likelihoodRatios(item);
    for (let k = 0; k < categories; k++) this.payoffs[k] **= power;
    this.atFloor.add(item, response, this.chances);
    this.allowForError(item, this.chances);
    makeFair(this.payoffs, this.chances, categories, this.mostPayoff);
    this.wealth *= this.payoffs[response];
    this.forecaster.add(item, response);
    this.forecaster.forecast(this.forecasts);
    this.itemsLeft--;
  }

  /**
   * The power to which the likelihood ratio is raised: √(growth needed / growth still to come), which makes winning by
   * the last item likeliest, when the logarithm of the wealth is about normal.
   */
  private stakePower(item: number): number {
    const toCome = LATER_ITEMS * Math.max(this.itemsLeft, 1) * Math.max(this.growth(item), Number.EPSILON);
    const power = Math.sqrt(Math.log(this.shortfall) / toCome);
    return Math.min(Math.max(power, POWERS.least), POWERS.most);
  }

  /** The factor by which the wealth has still to grow. */
  private get shortfall(): number {
    return ALLOWANCE / (this.guarantee.risk * this.wealth);
  }

  /** Wealth beyond the target would be risked for nothing. */
  private get mostPayoff(): number {
    return Math.min(MOST_PAYOFF, this.shortfall);
  }

  private allowForError(item: number, chances: Float64Array): void {
    const { curves, floor } = this;
    if (this.guarantee.errorsHash !== undefined && hasStandardErrors(curves.bank.items[item]))
      raiseChances(curves.bank, item, curves.abilityAt(item, floor), chances);
  }

  private priorChancesOf(item: number): Float64Array {
    const { curves, floor, priorChances } = this;
    if (priorChances[item]) return priorChances[item];
    priorChances[item] = new Float64Array(curves.bank.curves[item].categories).map((_, response) =>
      Math.max(curves.probability(item, floor, response), Number.EPSILON),
    );
    this.allowForError(item, priorChances[item]);
    return priorChances[item];
  }

  /** Fills `chances`, and `payoffs` with the forecasts' ratios to them. Returns the number of categories. */
  private likelihoodRatios(item: number): number {
    const { curves, forecasts, chances, payoffs } = this;
    const { categories } = curves.bank.curves[item];
    const prior = this.priorChancesOf(item);
    for (let response = 0; response < categories; response++) {
      chances[response] = prior[response];
      payoffs[response] =
        Math.max(forecasts[curves.rows.firstRows[item] + response], Number.EPSILON) / chances[response];
    }
    return categories;
  }
}
