import { refuseUnstatedScale } from "@thetakit/estimation/internal";
import { InputError, type ItemBank, median, mention } from "@thetakit/irt-core/internal";
import type { Values } from "../settings/setting.js";

/** On the usual scale, no population's mean is beyond the first, nor a bank's median difficulty beyond the second. */
const FAR_MEAN = 3;
const FAR_DIFFICULTY = 4;
const FEWEST_ITEMS = 10;
/** Settings that say where abilities lie. */
const PLACING = ["mean", "priorMean", "range", "abilities", "subtests", "plan"];

/** For a bank that comes with no population: one on a reporting scale needs both its mean and its SD. */
export function requireScale({ curves, dimensions }: ItemBank, values: Values): void {
  const hasSd = (values.sd ?? values.priorSd ?? values.abilities) !== undefined;
  for (const [mean, sd] of Object.entries({ mean: "sd", priorMean: "priorSd" })) {
    if (hasSd || !(Math.abs(values[mean] as number) > FAR_MEAN)) continue;
    const problem = `${values[mean]} is on another scale than the usual one, so give that scale's SD too, with ${mention(sd)}`;
    throw new InputError({ setting: mean, problem });
  }
  if (curves.length < FEWEST_ITEMS || dimensions.length > 1) return;
  if (PLACING.some((name) => values[name] !== undefined)) return;
  const difficulty = median(curves.map(({ location }) => location));
  if (Math.abs(difficulty) > FAR_DIFFICULTY) refuseUnstatedScale(difficulty);
}
