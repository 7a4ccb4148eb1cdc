import { InputError, itemModels, lookUp, mention, quotedList } from "@thetakit/irt-core/internal";
import { type Fit, type FitSettings, fitItems, type ItemPlan } from "./mml/fit.js";
import { ItemFactor } from "./mml/item-factor.js";
import { hasCommonSlope, type NewItem } from "./mml/item-slots.js";
import type { ResponseMatrix } from "./response-matrix.js";
import { scoreCorrelation } from "./unfit-items.js";

/** A reversed item's correlation with ability is so many standard errors below 0. */
const LEAST_Z = 3;
/** So many reversed items leave the direction of the scale in doubt. */
const TOO_MANY = { items: 2, share: 0.25 };
/** Under a common slope, an item's own answers can lift a negative correlation up to this. */
const DOUBTFUL_CORRELATION = 0.2;
/** Enough to settle the signs of the slopes. */
const TRIAL_PASSES = 30;

interface Correlation {
  /** An index into the matrix's items. */
  readonly item: number;
  readonly r: number;
  readonly se: number;
}

function correlationsOf({ likelihood }: Fit): Correlation[] {
  return likelihood.model.factors.flatMap((factor, item) =>
    factor instanceof ItemFactor && !factor.model.isNominal
      ? { item, ...scoreCorrelation(likelihood.counts[item], likelihood.nodes) }
      : [],
  );
}

function sharesSlope(plan: ItemPlan | undefined): plan is NewItem {
  return plan !== undefined && "model" in plan && hasCommonSlope(plan.model);
}

/**
 * The items that clearly run against the rest, in a fit without known items. A common slope hides them, so then each
 * is tried with its own. The scale runs the way of most items: if many oppose them, those may be the ones that are
 * scored rightly, and dropping them would leave a bank that is upside down. @throws InputError
 */
export async function reversedItems(
  matrix: ResponseMatrix,
  plans: readonly (ItemPlan | undefined)[],
  fit: Fit,
  settings: FitSettings,
): Promise<Correlation[]> {
  let all = correlationsOf(fit);
  if (all.some(({ item, r }) => sharesSlope(plans[item]) && r < DOUBTFUL_CORRELATION)) {
    const model = lookUp(itemModels, "GPCM", "model");
    const freed = plans.map((plan) => (sharesSlope(plan) ? { ...plan, model } : plan));
    let passes = 0;
    all = correlationsOf(
      await fitItems(matrix, freed, { ...settings, onPass: () => ++passes < TRIAL_PASSES }),
    );
  }
  const reversed = all.filter(({ r, se }) => r < -LEAST_Z * se);
  if (reversed.length < Math.max(TOO_MANY.items, TOO_MANY.share * all.length)) return reversed;
  const [falling, rising] = [reversed, all.filter((each) => !reversed.includes(each))].map((set) =>
    set.map(({ item }) => matrix.itemIds[item]),
  );
  throw new InputError(
    `${falling.length} items run against the other ${rising.length}, and the answers cannot tell which way is up: ${quotedList(falling, falling.length)} against ${quotedList(rising)}. ` +
      `Reverse the scores of those that are negatively worded, correct the key, or leave one set out with ${mention("drop")}`,
  );
}
