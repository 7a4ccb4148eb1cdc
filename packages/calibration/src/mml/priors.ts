import { dot, leastWhere, sum } from "@thetakit/irt-core/internal";
import type { FreeParameter, NormalPrior } from "./parameter-list.js";

/** Of the typical slope's own prior, about 0. Without it, one runaway slope in a short test would loosen them all. */
const TYPICAL_SD = 2;
const HALVINGS = 50;

/** The s that minimises Σ((a/s − mean)/sd)² + (s/TYPICAL_SD)². It is the one positive root of a quartic. */
function typicalSlope(slopes: readonly number[], { mean, sd }: NormalPrior): number {
  const linear = mean * sum(slopes);
  const squares = dot(slopes, slopes);
  const quartic = (sd / TYPICAL_SD) ** 2;
  const most = 1 + Math.cbrt((Math.abs(linear) + squares) / quartic);
  return leastWhere((s) => quartic * s ** 4 + linear * s >= squares, 0, most, HALVINGS);
}

/**
 * Adds the log prior's gradient to `gradient`, writes its curvature to `precisions`, and returns its value up to a constant.
 * Fixed priors on hundreds of slopes would together outweigh a small sample, and shrink the whole scale. So a relative
 * prior is on t·a, with the t that suits all the slopes best, known ones too: it then has almost no pull on the scale.
 */
export function addPriors(
  parameters: readonly FreeParameter[],
  knownSlopes: readonly number[],
  { x, gradient }: { readonly x: Float64Array; readonly gradient: Float64Array },
  precisions: Float64Array,
): number {
  const relative = parameters.find(({ prior }) => prior?.isRelative)?.prior;
  const slopes = [...knownSlopes, ...x.filter((_, j) => parameters[j].prior?.isRelative)];
  const t = relative ? 1 / typicalSlope(slopes, relative) : 1;
  let logPrior = relative
    ? -slopes.reduce((sum, a) => sum + ((t * a - relative.mean) / relative.sd) ** 2, (t * TYPICAL_SD) ** -2) /
      2
    : 0;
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
