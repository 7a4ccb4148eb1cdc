import { normalCdf } from "./normal.js";

/** P(χ² ≥ x) for whole degrees of freedom, by the finite sums of Abramowitz and Stegun (1964, 26.4.4 and 26.4.5). */
export function chiSquareTail(x: number, df: number): number {
  if (x <= 0) return 1;
  const isOdd = df % 2 === 1;
  let tail = isOdd ? 2 * normalCdf(-Math.sqrt(x)) : 0;
  let logTerm = -x / 2 + (isOdd ? Math.log((2 * x) / Math.PI) / 2 : 0);
  for (let degrees = isOdd ? 3 : 2; degrees <= df; degrees += 2) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(x / degrees);
  }
  return Math.min(tail, 1);
}

/** For each p-value, the least false discovery rate at which it is a discovery (Benjamini and Hochberg, 1995). */
export function falseDiscoveryRates(pValues: readonly number[]): number[] {
  const descending = [...pValues.keys()].sort((one, other) => pValues[other] - pValues[one]);
  const rates = new Array<number>(pValues.length);
  let least = 1;
  for (const [above, index] of descending.entries()) {
    least = Math.min(least, (pValues[index] * pValues.length) / (pValues.length - above));
    rates[index] = least;
  }
  return rates;
}
