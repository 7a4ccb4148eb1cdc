import { clamp, evenGrid } from "@thetakit/irt-core/internal";
import type { NormalPrior } from "./parameter-list.js";

const USUAL_NODES = 61;
export const MOST_NODES = 401;
/** In SDs on each side of every group's mean: how far a new grid reaches, and how far one must reach to be kept. */
const REACH = 6;
const LEAST_REACH = 4.5;
/** The trapezoid rule errs by 2·exp(−2π²σ²/h²) on a normal curve of SD σ: by 1 in 8,000 at this σ/h. */
const LEAST_SD_PER_SPACE = 0.7;
/** The posterior that must be resolved is at this place among all, from the narrowest. */
const NARROW_SHARE = 0.25;
const SAMPLED_PEOPLE = 2000;

export function usualGrid(count = USUAL_NODES): Float64Array {
  return evenGrid(-REACH, REACH, count);
}

function narrowSd(variances: Float32Array): number {
  const stride = Math.ceil(variances.length / SAMPLED_PEOPLE);
  const sample = variances.filter((variance, person) => person % stride === 0 && variance >= 0).sort();
  return Math.sqrt(sample[Math.floor(NARROW_SHARE * sample.length)] ?? 1);
}

/** A grid that covers the groups and resolves people's posteriors, unless this one does. A stated count is kept. */
export function betterGrid(
  nodes: Float64Array,
  groups: readonly NormalPrior[],
  variances: Float32Array,
  count?: number,
): Float64Array | undefined {
  const span = (reach: number): number[] => [
    Math.min(...groups.map(({ mean, sd }) => mean - reach * sd)),
    Math.max(...groups.map(({ mean, sd }) => mean + reach * sd)),
  ];
  const [[low, high], [from, to]] = [span(LEAST_REACH), span(REACH)];
  const space = nodes[1] - nodes[0];
  const sd = narrowSd(variances);
  const isFine = count !== undefined || nodes.length === MOST_NODES || sd >= LEAST_SD_PER_SPACE * space;
  if (isFine && nodes[0] <= low && high <= nodes[nodes.length - 1]) return undefined;
  // A grid that is too coarse understates the SD.
  const needed = Math.ceil((to - from) / Math.max(sd, space / 3)) + 1;
  return evenGrid(from, to, count ?? clamp(needed, USUAL_NODES, MOST_NODES));
}
