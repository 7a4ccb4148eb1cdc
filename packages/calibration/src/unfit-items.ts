import { checkItem } from "@thetakit/irt-core/internal";
import { CorrelationSums } from "./analysis/correlation-sums.js";
import type { Fit } from "./mml/fit.js";
import { ItemFactor, type Scale } from "./mml/item-factor.js";

/** On the logistic metric. A curve this steep is a step, whose slope the answers do not bound. */
const STEEPEST = 30;
/** A correlation of score with ability below this, and below its own standard error, leaves a difficulty undetermined. */
const WEAK_CORRELATION = 0.1;

/** The correlation of score and ability in an item's expected counts, and its standard error if the true one is 0. */
export function scoreCorrelation(counts: Float64Array, nodes: Float64Array): { r: number; se: number } {
  const sums = new CorrelationSums();
  for (let at = 0; at < counts.length; at++)
    sums.add(nodes[at % nodes.length], Math.floor(at / nodes.length), counts[at]);
  return { r: sums.correlation() ?? Number.NaN, se: sums.count ** -0.5 };
}

export function negativeSlope(r: number): string {
  return `a negative slope: its scores correlate ${r.toFixed(3)} with ability`;
}

/** Why an item's estimates cannot go into a bank, if they cannot. */
export function whyUnfit(id: string, item: number, { likelihood, x }: Fit, scale: Scale): string | undefined {
  const factor = likelihood.model.factors[item];
  if (!(factor instanceof ItemFactor)) return undefined;
  const slope = factor.slope(x);
  if (!factor.model.isNominal) {
    // With a common slope or an asymptote, the estimate of a slope can stay positive whatever the answers are.
    const { r, se } = scoreCorrelation(likelihood.counts[item], likelihood.nodes);
    const figure = `its scores correlate ${r.toFixed(3)} with ability`;
    if (Math.abs(r) < Math.min(se, WEAK_CORRELATION)) return `a slope that cannot be told from 0: ${figure}`;
    if (r < 0 || slope <= 0) return negativeSlope(r);
  }
  if (slope > STEEPEST) return "an unbounded slope: its answers follow from those to other items";
  const [fault] = checkItem(factor.item(id, x, scale));
  return fault && `no usable estimate: ${fault.problem}`;
}
