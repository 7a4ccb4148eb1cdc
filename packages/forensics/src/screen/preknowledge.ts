import { logLikelihood } from "@thetakit/estimation/internal";
import { type Answers, filterAnswers, normalCdf } from "@thetakit/irt-core/internal";
import { estimateSpeed, type ItemTimes } from "../times/time-model.js";
import type { Abilities } from "./sitting.js";

/**
 * The signed likelihood ratio L_s (Sinharay, 2017) of answers on one dimension: the root of twice the gain from separate
 * abilities on listed and other items, positive if the first is higher. NaN unless there are answers of both sorts.
 */
export function scoreAdvantage(abilities: Abilities, answers: Answers, listed: ReadonlySet<number>): number {
  const parts = [true, false].map((is) => filterAnswers(answers, (item) => listed.has(item) === is));
  if (parts.some(({ length }) => length === 0)) return Number.NaN;
  const [onListed, onOthers, onAll] = [...parts, answers].map((part) => {
    const theta = abilities.estimate(part);
    return { theta, fit: logLikelihood(abilities.bank, part, theta) };
  });
  const gain = Math.max(onListed.fit + onOthers.fit - onAll.fit, 0);
  return Math.sign(onListed.theta - onOthers.theta) * Math.sqrt(2 * gain);
}

/** The same for speed (Sinharay, 2020): `gap` is τ on listed items less τ on the others, and `z` is that over its SE. */
export function speedAdvantage(
  model: ItemTimes,
  items: ArrayLike<number>,
  seconds: ArrayLike<number>,
  listed: ReadonlySet<number>,
): { gap: number; z: number } {
  const [onListed, onOthers] = [true, false].map((is) =>
    estimateSpeed(model, items, seconds, (item) => listed.has(item) === is),
  );
  const gap = onListed.speed - onOthers.speed;
  return { gap, z: gap / Math.sqrt(1 / onListed.information + 1 / onOthers.information) };
}

/**
 * Both together (Sinharay and Johnson, 2020): Σ max(z, 0)², with its chi-bar-square tail. Either may be NaN, and the
 * other then stands alone.
 */
export function jointAdvantage(fromScores: number, fromTimes: number): { statistic: number; p: number } {
  const known = [fromScores, fromTimes].filter((z) => !Number.isNaN(z));
  const statistic = known.reduce((sum, z) => sum + Math.max(z, 0) ** 2, 0);
  const tail = normalCdf(-Math.sqrt(statistic)) + (known.length === 2 ? Math.exp(-statistic / 2) / 4 : 0);
  return { statistic, p: statistic > 0 ? tail : 1 };
}
