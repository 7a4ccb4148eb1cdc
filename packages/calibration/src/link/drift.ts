import { falseDiscoveryRates, normalCdf, sum } from "@thetakit/irt-core/internal";
import type { Anchor } from "./anchor.js";
import { transformationBy } from "./methods.js";
import type { Transformation } from "./rescale.js";

export const LEAST_ANCHORS = 3;
/** An anchor whose curves are closer than this has not drifted, however precise the calibrations. */
const LEAST_DRIFT = 0.03;
const FALSE_DISCOVERIES = 0.01;
/** The search starts from this share of the anchors that agree best. */
const CORE_SHARE = 0.6;
const CORE_ROUNDS = 3;

/** How far an anchor's two curves are apart after a transformation, over the old scale's population. */
export interface Discrepancy {
  /** Root mean square of the probability that would have to change category. */
  readonly distance: number;
  /** 4·Σ(√P − √P′)² for each estimated parameter. Sampling error makes it χ²/df times a constant that all items share. */
  readonly divergence: number;
}

export function discrepancyOf(anchor: Anchor, transformation: Transformation): Discrepancy {
  const { target, categories, weighting, parameterCount } = anchor;
  const linked = anchor.linked(transformation);
  let [squares, divergence] = [0, 0];
  for (const [q, weight] of weighting.weights.entries()) {
    let moved = 0;
    for (let at = q * categories; at < (q + 1) * categories; at++) {
      moved += Math.abs(linked[at] - target[at]) / 2;
      divergence += 4 * weight * (Math.sqrt(linked[at]) - Math.sqrt(target[at])) ** 2;
    }
    squares += weight * moved ** 2;
  }
  return { distance: Math.sqrt(squares), divergence: divergence / parameterCount };
}

/** The normal deviate of an F ratio (Paulson, 1942). */
function deviateOf(ratio: number, df: number, errorDf: number): number {
  const [own, error] = [2 / (9 * df), 2 / (9 * errorDf)];
  const root = Math.cbrt(ratio);
  return ((1 - error) * root - (1 - own)) / Math.sqrt(own + error * root ** 2);
}

type Found = Discrepancy & { readonly anchor: Anchor };

function discrepancies(anchors: readonly Anchor[], linkedBy: readonly Anchor[]): Found[] {
  const transformation = transformationBy("haebara", linkedBy);
  return anchors.map((anchor) => ({ anchor, ...discrepancyOf(anchor, transformation) }));
}

/** The anchors that agree best, by least trimmed squares (Rousseeuw, 1984), which drifted ones cannot pull. */
function coreOf(anchors: readonly Anchor[]): readonly Anchor[] {
  const size = Math.max(LEAST_ANCHORS, Math.ceil(CORE_SHARE * anchors.length));
  let core = anchors;
  for (let round = 0; round < CORE_ROUNDS; round++) {
    const ranked = discrepancies(anchors, core).sort((one, other) => one.divergence - other.divergence);
    core = ranked.slice(0, size).map(({ anchor }) => anchor);
  }
  return core;
}

/** For each anchor, the chance of so large a divergence, given those of the other kept anchors. */
function chancesOf(found: readonly Found[], kept: ReadonlySet<Anchor>): number[] {
  const dfs = found.map(({ anchor }) => (kept.has(anchor) ? anchor.parameterCount : 0));
  const [totalDf, total] = [sum(dfs), sum(found.map(({ divergence }, k) => dfs[k] * divergence))];
  return found.map(({ anchor, divergence }, k) => {
    const errorDf = Math.max(totalDf - dfs[k] - 2, 1);
    const scale = Math.max((total - dfs[k] * divergence) / errorDf, Number.EPSILON);
    return normalCdf(-deviateOf(divergence / scale, anchor.parameterCount, errorDf));
  });
}

/**
 * The anchors that have not drifted. From the core, they are taken back until each that remains has a divergence that
 * stands out from those of the kept ones, and curves that are far apart.
 */
export function stableAnchors(anchors: readonly Anchor[]): readonly Anchor[] {
  const kept = new Set(coreOf(anchors));
  for (let before = 0; kept.size > before; ) {
    before = kept.size;
    const found = discrepancies(anchors, [...kept]);
    const rates = falseDiscoveryRates(chancesOf(found, kept));
    for (const [k, { anchor, distance }] of found.entries())
      if (!(rates[k] < FALSE_DISCOVERIES && distance > LEAST_DRIFT)) kept.add(anchor);
  }
  return anchors.filter((anchor) => kept.has(anchor));
}
