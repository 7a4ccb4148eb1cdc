import { isPauseDue, pause } from "@thetakit/jobs/internal";
import { LargeCholesky } from "./large-cholesky.js";

const NUDGE = 1e-6;
/** Rows or figures between looks at the clock. */
const STRIDE = 64;

/** Some figures, as a function of the parameters in `free`. */
export interface Figures {
  readonly free: readonly number[];
  at(x: Float64Array): number[];
}

/** The gradient of each figure, by central differences. */
function gradientsOf({ free, at }: Figures, x: Float64Array): Map<number, number>[] {
  const gradients = at(x).map(() => new Map<number, number>());
  for (const j of free) {
    const value = x[j];
    const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
      x[j] = value + nudge;
      return at(x);
    });
    x[j] = value;
    for (const [k, gradient] of gradients.entries())
      if (above[k] !== below[k]) gradient.set(j, (above[k] - below[k]) / (2 * NUDGE));
  }
  return gradients;
}

/**
 * The figures' standard errors, by the delta method from the whole inverse of the information, whose lower triangle is
 * spoilt. If that is not positive definite, the result is the first parameter that those before it leave undetermined.
 */
export async function standardErrors(
  information: Float64Array,
  x: Float64Array,
  figures: readonly Figures[],
  onShare: (share: number) => void,
): Promise<number[][] | number> {
  const factor = new LargeCholesky(information, x.length);
  const rest = async (share: number): Promise<void> => {
    onShare(share);
    if (isPauseDue()) await pause();
  };
  for (let row = 0; row < x.length; row += STRIDE) {
    const failed = factor.factorRows(row, Math.min(row + STRIDE, x.length));
    if (failed >= 0) return failed;
    await rest((row / x.length) ** 3 / 2);
  }
  const gradients = figures.map((each) => gradientsOf(each, x));
  const all = gradients.flat();
  const variances: number[] = [];
  for (let first = 0; first < all.length; first += STRIDE) {
    variances.push(...factor.inverseForms(all.slice(first, first + STRIDE)));
    await rest(1 - (1 - first / all.length) ** 3 / 2);
  }
  let next = 0;
  return gradients.map((own) => own.map(() => Math.sqrt(variances[next++])));
}
