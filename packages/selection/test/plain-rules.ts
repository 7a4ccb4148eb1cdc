import { evenGrid, LikelihoodTerms } from "@thetakit/irt-core/internal";
import { roundTheta } from "../src/internal.js";

// Each rule as its definition reads, with no table, bound or memory. A rule maps a sitting to the merit of an item.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const responses = (curve) => [...Array(curve.categories).keys()];
const ranked = (items, merit) => [...items].sort((x, y) => merit(y) - merit(x) || x - y);
const information =
  ({ bank, theta }) =>
  (item) =>
    bank.curves[item].information(theta);
const nearPeak =
  ({ bank, theta }) =>
  (item) =>
    -Math.abs(bank.curves[item].peak() - theta);
const nearB =
  ({ bank, theta }) =>
  (item) =>
    -Math.abs(bank.curves[item].location - theta);
const only = (chosen) => (item) => Number(item === chosen);

function observed(bank, answers, theta) {
  const terms = new LikelihoodTerms();
  for (const [item, response] of answers) bank.curves[item].addTerms(theta, response, terms);
  return terms.observedInformation;
}

const expected = (after) => (sitting) => (item) => {
  const curve = sitting.bank.curves[item];
  const part = (u) =>
    curve.probability(sitting.theta, u) * after(sitting, item, u, sitting.ability.thetaIf(item, u));
  return sum(responses(curve).map(part));
};

function divergence(curve, estimate, theta) {
  const part = (u) =>
    curve.probability(estimate, u) * (curve.logProbability(estimate, u) - curve.logProbability(theta, u));
  return sum(responses(curve).map(part));
}

/** Normalised trapezoid weights on the sitting's stated grid, or a fine one. */
function weightsOf({ bank, given, settings }, precision) {
  const { quadrature = { from: -7, to: 7, points: 281 } } = settings;
  const nodes = [...evenGrid(quadrature.from, quadrature.to, quadrature.points)];
  const raw = nodes.map((theta, g) => {
    const log = sum(given.map(([item, u]) => bank.curves[item].logProbability(theta, u)));
    return Math.exp(log - (precision * theta * theta) / 2) * (g % (nodes.length - 1) === 0 ? 0.5 : 1);
  });
  const total = sum(raw);
  return (f) => sum(nodes.map((theta, g) => raw[g] * f(theta))) / total;
}

const weighted = (precision, f) => (sitting) => {
  const mean = weightsOf(sitting, precision);
  return (item) => mean((theta) => f(sitting.bank.curves[item], sitting.theta, theta));
};
const informationAt = (curve, _, theta) => curve.information(theta);

function amongBest(sitting, size) {
  const { open, random, step } = sitting;
  const best = ranked(open, information(sitting)).slice(0, size);
  return only(
    best[Math.floor(random.atStep(step) * size)] ?? best[Math.floor(random.atStep(step, 1) * best.length)],
  );
}

const stratified = (stratumOf) => (sitting) => {
  const { bank, candidates, step, length } = sitting;
  const by = (key, items) => ranked(items, (item) => -bank.curves[item][key]);
  const strata = stratumOf(by, candidates);
  const due = Math.floor((3 * step) / length);
  return (item) => nearB(sitting)(item) - 100 * Math.abs(strata(item) - due);
};

const progress = ({ step, length }) => (step * (step + 1)) / (length * (length - 1));

export const plainRules = {
  mfi: information,
  "mfi:theta=0.737": ({ bank }) => information({ bank, theta: 0.737 }),
  oid: nearPeak,
  "nearest-b": nearB,
  mm: (sitting) => amongBest(sitting, sitting.length - sitting.step),
  "mm:sizes=5-4-3-2-1": (sitting) => amongBest(sitting, Math.max(5 - sitting.step, 1)),
  "randomesque:size=35": (sitting) => amongBest(sitting, Math.min(35, sitting.candidates.length)),
  nn(sitting) {
    const neighbours = ranked(sitting.open, nearPeak(sitting)).slice(0, sitting.length - sitting.step);
    const { curves } = sitting.bank;
    return only(ranked(neighbours, (item) => curves[item].information(curves[item].peak()))[0]);
  },
  "a-stratified:strata=3": stratified((by, items) => {
    const order = by("slope", items);
    return (item) => Math.floor((3 * order.indexOf(item)) / order.length);
  }),
  "b-blocked:strata=3": stratified((by, items) => {
    const order = by("location", items);
    return (item) => {
      const start = 3 * Math.floor(order.indexOf(item) / 3);
      return by("slope", order.slice(start, start + 3)).indexOf(item);
    };
  }),
  mei(sitting) {
    const mean = weightsOf(sitting, 1);
    return (item) => {
      const curve = sitting.bank.curves[item];
      const part = (u) => {
        const chance = mean((theta) => curve.probability(theta, u));
        const next = mean((theta) => theta * curve.probability(theta, u)) / chance;
        return chance * observed(sitting.bank, [[item, u]], next);
      };
      return sum(responses(curve).map(part));
    };
  },
  "mei:information=test": expected(({ bank, given }, item, u, next) =>
    observed(bank, [...given, [item, u]], roundTheta(next)),
  ),
  "mei:information=item-observed": expected(({ bank }, item, u, next) => observed(bank, [[item, u]], next)),
  "mei:information=item-fisher": expected(({ bank }, item, _, next) => bank.curves[item].information(next)),
  mlwi: weighted(0, informationAt),
  mpwi: weighted(1, informationAt),
  "kl-likelihood": weighted(0, divergence),
  "kl-posterior": weighted(1, divergence),
  kl:
    ({ bank, theta, step }) =>
    (item) => {
      const reach = 3 / Math.sqrt(step + 1);
      const simpson = (g) => (g % 40 === 0 ? 1 : 2 + 2 * (g % 2)) / 120;
      return sum(
        evenGrid(theta - reach, theta + reach, 41).map(
          (t, g) => simpson(g) * divergence(bank.curves[item], theta, t),
        ),
      );
    },
  mepv(sitting) {
    const mean = weightsOf(sitting, 1);
    return (item) => {
      const curve = sitting.bank.curves[item];
      const chanceTimesVariance = (u) => {
        const moment = (power) => mean((theta) => theta ** power * curve.probability(theta, u));
        return moment(2) - moment(1) ** 2 / moment(0);
      };
      return -sum(responses(curve).map(chanceTimesVariance));
    };
  },
  progressive(sitting) {
    const unanswered = [...sitting.candidates].filter(
      (item) => !sitting.given.some(([other]) => other === item),
    );
    const most = Math.max(...unanswered.map(information(sitting)));
    const weight = progress(sitting);
    return (item) =>
      weight * information(sitting)(item) + (1 - weight) * most * sitting.random.atStep(sitting.step, item);
  },
  // The first to finish a race of exponential times wins in proportion to its rate.
  proportional: (sitting) => (item) =>
    information(sitting)(item) ** (sitting.length * progress(sitting)) /
    -Math.log(1 - sitting.random.atStep(sitting.step, item)),
  fixed: () => (item) => -item,
};

export function plainChoice(rule, sitting) {
  const merit = plainRules[rule](sitting);
  const merits = new Map([...sitting.open].map((item) => [item, merit(item)]));
  return { item: ranked(sitting.open, (item) => merits.get(item))[0], merits };
}
