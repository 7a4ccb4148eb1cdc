import { type ItemBank, isNominal, LARGEST_ABILITY } from "@thetakit/irt-core/internal";

/** An item's highest category or, if it is nominal, the one that the ablest choose. */
export function rightScore({ items, curves }: ItemBank, item: number): number {
  const curve = curves[item];
  if (!isNominal(items[item])) return curve.categories - 1;
  const fits = Array.from({ length: curve.categories }, (_, k) => curve.logProbability(LARGEST_ABILITY, k));
  return fits.indexOf(Math.max(...fits));
}
