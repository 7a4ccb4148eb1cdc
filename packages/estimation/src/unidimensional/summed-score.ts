import { categoryChances, type ItemCurve } from "@thetakit/irt-core/internal";

/**
 * The distribution of a sum of independent scores, each given by its chances of 0, 1, 2, …, by the recursion of Lord
 * and Wingersky (1984): f′(s) = Σₖ f(s − k)·P(k). `start` is the distribution of a sum that these are added to.
 */
export function sumDistribution(
  chances: readonly ArrayLike<number>[],
  start: ArrayLike<number> = [1],
): Float64Array {
  const sums = new Float64Array(chances.reduce((size, { length }) => size + length - 1, start.length));
  sums.set(start);
  let top = start.length - 1;
  for (const byScore of chances) {
    const most = byScore.length - 1;
    top += most;
    // Downwards, so that each f(s − k) is read before it is overwritten.
    for (let sum = top; sum >= 0; sum--) {
      let chance = 0;
      for (let k = Math.min(most, sum); k >= 0; k--) chance += sums[sum - k] * byScore[k];
      sums[sum] = chance;
    }
  }
  return sums;
}

/** P(summed score = s | θ) for each s. Categories count as their numbers, so refuse nominal items first. */
export function summedScoreDistribution(
  curves: readonly ItemCurve[],
  theta: number,
  start?: ArrayLike<number>,
): Float64Array {
  return sumDistribution(
    curves.map((curve) => categoryChances(curve, theta)),
    start,
  );
}
