import type { Band } from "@thetakit/estimation";
import type { ItemCurve } from "@thetakit/irt-core";
import { ItemRanking } from "../item-ranking.js";
import type { SelectionContext } from "../selector.js";
import { informationAt } from "./mfi.js";

/** The sharpness of a band's items differs by less than this factor. */
const BAND_RATIO = 1.15;

export interface RankedBand {
  readonly band: Band;
  /** By Fisher information. */
  readonly ranking: ItemRanking;
}

export function bandOver(curves: readonly ItemCurve[]): Band {
  const each = curves.map(
    (curve): Band => ({ sharpness: curve.sharpness, categories: curve.categories, ...curve.limits() }),
  );
  const most = (key: keyof Band): number => each.reduce((top, band) => Math.max(top, band[key]), 0);
  return {
    sharpness: most("sharpness"),
    categories: most("categories"),
    information: most("information"),
    warm: most("warm"),
    slope: most("slope"),
  };
}

/** The candidates in bands of like sharpness, the sharpest first. */
export function bandsOf({ bank, candidates }: SelectionContext): RankedBand[] {
  const groups = new Map<number, number[]>();
  for (const item of candidates) {
    const level = Math.floor(Math.log(bank.curves[item].sharpness) / Math.log(BAND_RATIO));
    if (!groups.get(level)?.push(item)) groups.set(level, [item]);
  }
  const bands = [...groups.values()].map((items) => ({
    band: bandOver(items.map((item) => bank.curves[item])),
    ranking: new ItemRanking(Int32Array.from(items), informationAt(bank)),
  }));
  return bands.sort((one, other) => other.band.sharpness - one.band.sharpness);
}
