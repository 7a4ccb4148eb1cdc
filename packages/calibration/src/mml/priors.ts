import type { FreeParameter } from "./parameter-list.js";

/**
 * Adds the log prior's gradient to `gradient`, writes its curvature to `precisions`, and returns its value up to a constant.
 * Fixed priors on hundreds of slopes would together outweigh a small sample, and shrink the whole scale. So a relative
 * prior is on t·a, with the t that suits all the slopes best, known ones too: it is then the same on any scale.
 */
export function addPriors(
  parameters: readonly FreeParameter[],
  knownSlopes: readonly number[],
  { x, gradient }: { readonly x: Float64Array; readonly gradient: Float64Array },
  precisions: Float64Array,
): number {
  const relative = parameters.find(({ prior }) => prior?.isRelative)?.prior;
  const slopes = [...knownSlopes, ...x.filter((_, j) => parameters[j].prior?.isRelative)];
  const sum = (of: (slope: number) => number): number =>
    slopes.reduce((total, slope) => total + of(slope), 0);
  const t = relative ? (relative.mean * sum((a) => a)) / sum((a) => a * a) : 1;
  let logPrior = relative ? -sum((a) => ((t * a - relative.mean) / relative.sd) ** 2) / 2 : 0;
  for (const [j, { prior }] of parameters.entries()) {
    if (!prior) continue;
    const times = prior.isRelative ? t : 1;
    const z = (times * x[j] - prior.mean) / prior.sd;
    if (!prior.isRelative) logPrior -= (z * z) / 2;
    gradient[j] -= (z * times) / prior.sd;
    precisions[j] = (times / prior.sd) ** 2;
  }
  return logPrior;
}
