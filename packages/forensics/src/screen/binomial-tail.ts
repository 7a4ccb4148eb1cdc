/** P(X ≥ count) for X ~ Binomial(trials, chance), with 0 < chance < 1. */
export function binomialTail(count: number, trials: number, chance: number): number {
  if (count <= 0) return 1;
  const logOdds = Math.log(chance / (1 - chance));
  let logTerm = trials * Math.log1p(-chance);
  let tail = 0;
  for (let k = 1; k <= trials; k++) {
    logTerm += logOdds + Math.log((trials - k + 1) / k);
    if (k >= count) tail += Math.exp(logTerm);
  }
  return Math.min(tail, 1);
}
