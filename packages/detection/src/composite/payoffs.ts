/**
 * Turns `payoffs`, which holds each response's forecast over its chance at the floor, into a fair bet: payoffs that
 * never fall as the score rises, average 1 under `chances`, and do not pass `most`. Below the floor lower scores are
 * likelier, so there the mean payoff is at most 1. For a right/wrong item they are q/p and (1 − q)/(1 − p), with the
 * forecast q held between p and `most`·p.
 */
export function makeFair(
  payoffs: Float64Array,
  chances: Float64Array,
  categories: number,
  most: number,
): void {
  let top = 0;
  let mean = 0;
  for (let response = 0; response < categories; response++) {
    top = Math.max(top, payoffs[response]);
    payoffs[response] = top;
    mean += chances[response] * top;
  }
  const stake = top > most * mean ? (most - 1) / (top / mean - 1) : 1;
  for (let response = 0; response < categories; response++)
    payoffs[response] = 1 - stake + (stake * payoffs[response]) / mean;
}
