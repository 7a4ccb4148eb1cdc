import { correlation } from "@thetakit/irt-core/internal";
import type { BankDraft } from "../draft.js";

/** What an IFILE says about one item. A figure that it lacks is NaN. */
export interface ItemStatistics {
  readonly row: number;
  readonly measure: number;
  readonly count: number;
  readonly score: number;
  readonly error: number;
  /** The root-mean-square residual. */
  readonly residual: number;
}

/** Of figures that are printed with two decimals. */
const ROUNDING = 0.005;
const IN_LOGITS = "write the file with USCALE=1";
const POLYTOMOUS =
  "rating-scale and partial-credit items are not supported, since an IFILE lacks their thresholds; write them as PCM items in the plain layout";

/** An IFILE does not say that it is of right/wrong items, in logits of difficulty. Its statistics show it. */
export function checkStatistics(items: readonly ItemStatistics[], draft: BankDraft): void {
  const holdsForMost = (test: (item: ItemStatistics) => boolean): boolean =>
    items.filter(test).length > items.length / 2;
  const pairs = items
    .map(({ measure, score, count }) => [measure, score / count])
    .filter((pair) => pair.every(Number.isFinite));
  const [measures, scores] = [0, 1].map((k) => pairs.map((pair) => pair[k]));
  // Three standard errors of a correlation, or most of the way to 1 among a few.
  if (pairs.length > 2 && correlation(measures, scores) > Math.min(3 / Math.sqrt(pairs.length), 0.8)) {
    draft.refuse(
      `the measures rise with the scores, so this is a PFILE of people, or USCALE is negative; give the IFILE of items, and ${IN_LOGITS}`,
    );
  }
  const scaled = items.find(({ score, count }) => score > count);
  if (scaled) draft.refuse(POLYTOMOUS, scaled.row);
  // In logits, the error is close to 1/(√count × residual). The scores' own SD is larger than the residual.
  const isSmall = ({ error, count, residual }: ItemStatistics): boolean =>
    (error + ROUNDING) * Math.sqrt(count) * (residual + ROUNDING) < 0.8;
  const isLarge = ({ error, count, score, residual }: ItemStatistics): boolean =>
    (error - ROUNDING) *
      (residual ? (Math.sqrt(count) * residual) / 1.3 : Math.sqrt(score * (1 - score / count)) / 1.8) >
    1;
  if (holdsForMost(isSmall) || holdsForMost(isLarge))
    draft.refuse(`the measures are not in logits, to judge by their errors; ${IN_LOGITS} and UIMEAN=0`);
  // A right/wrong answer has information of at most 1/4, so the error in logits is at least 2/√count.
  const precise = items.find(({ error, count }) => (error + ROUNDING) * Math.sqrt(count) < 2);
  if (!precise) return;
  const units = `the errors are too small for right/wrong items in logits; if USCALE is below 1, ${IN_LOGITS}. Otherwise, `;
  draft.refuse(`${precise.residual ? "" : units}${POLYTOMOUS}`, precise.row);
}
