import { PoolRows } from "@thetakit/estimation/internal";
import { AnswerList, ItemBank, Random } from "@thetakit/irt-core/internal";
import { createEvidenceTracker, resolvePopulation } from "../src/index.js";

/** Weighs contradictory answers to extreme items, and returns every number that came out. */
export function hostileCase(seed: number, method: string, longest: number, quick = false) {
  const random = new Random(seed, "hostile");
  const pick = <T>(values: T[]) => values[random.integer(values.length)];
  const dimensions = ["A", "B", "C"].slice(0, pick([1, 2, 3]));
  const size = pick([6, 30, longest]);
  const [steepest, spread, c] = [pick([0.01, 2, 10, 500]), pick([0.01, 1, 5, 1000]), pick([0, 0.25])];
  const bank = new ItemBank(
    Array.from({ length: size }, (_, k) => {
      const b = spread * random.normal();
      const shape = k % 7 === 6 ? { model: pick(["GRM", "GPCM"]), thresholds: [b, b + 1] } : { b, c };
      return {
        id: `i${k}`,
        D: 1.7,
        a: steepest * (0.1 + 0.9 * random.uniform()),
        dimension: dimensions[k % dimensions.length],
        ...shape,
      };
    }),
  );
  const matrix = (scale: number, correlation: number) =>
    dimensions.map((_, i) => dimensions.map((_, j) => scale * (i === j ? 1 : correlation)));
  const correlation = pick([-0.3, 0.6, 0.99]);
  const link = method === "ep" ? pick(["log", "sqrt"] as const) : "log";
  const population = resolvePopulation(
    bank,
    {
      ...{ dimensions, mean: dimensions.map(() => 0), covariance: matrix(1, correlation) },
      occasionSd: method === "ep" ? pick([0, 0.001, 0.25, 2]) : 0,
      gain: {
        link,
        mean: dimensions.map(() => 0.5),
        covariance: matrix(pick([0.2, 1]), correlation),
        crossCovariance: matrix(-0.2, correlation),
      },
    },
    { method },
  );
  const tracker = createEvidenceTracker(bank, population, { method, quick });
  const [authentic, enhanced] = [0, 1].map(() => new Float64Array(new PoolRows(bank).height));
  const values: number[] = [];
  for (let person = 0; person < 3; person++) {
    const chances = [...dimensions, ...dimensions].map(() => pick([0, 0.5, 1]));
    const answer = (item: number, offset: number) =>
      +(random.uniform() < chances[offset + (item % dimensions.length)]);
    const split = size - Math.min(12, size / 2);
    const initial = new AnswerList();
    for (let item = 0; item < split; item++) initial.push(item, answer(item, 0));
    tracker.start(initial);
    for (let item = split; item < size; item++) {
      tracker.forecastPool(authentic, enhanced);
      tracker.add(item, answer(item, dimensions.length));
      values.push(tracker.logBayesFactor, ...authentic, ...enhanced);
    }
  }
  return values;
}
