import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  drawResponse,
  evenGrid,
  ItemBank,
  itemModels,
  LikelihoodTerms,
  mapParameters,
  parameterFields,
  Random,
} from "../src/internal.js";
import reference from "./fixtures/models.json";

const curveOf = (item) => new ItemBank([{ id: "i", D: 1.7, ...item }]).curves[0];

function termsAt(curve, theta, response) {
  const terms = new LikelihoodTerms();
  curve.addTerms(theta, response, terms);
  return terms;
}

function expectNear(actual, expected, relative = 1e-8, absolute = 1e-12) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(relative * Math.abs(expected) + absolute);
}

test.each(reference.cases)("$model agrees with catR 3.17's Pi and Ii (case %#)", (expected) => {
  const { model, D, item } = expected;
  const polytomous = Array.isArray(item.b);
  const curve = curveOf(polytomous ? { model, D, a: item.a, thresholds: item.b } : { model, D, ...item });
  for (const [t, theta] of expected.theta.entries()) {
    expectNear(curve.information(theta), expected.information[t]);
    for (const [k, probability] of [expected.P[t]].flat().entries()) {
      const response = polytomous ? k : 1;
      const { score, observedInformation } = termsAt(curve, theta, response);
      const ours = curve.probability(theta, response);
      expectNear(ours, probability);
      expectNear(ours * score, [expected.dP[t]].flat()[k]);
      expectNear(ours * (score ** 2 - observedInformation), [expected.d2P[t]].flat()[k]);
    }
  }
});

describe.each(itemModels)("$name", ({ name, parameters, example }) => {
  const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const itemOf = (values) =>
    new ItemBank([{ id: "i", D: 1.7, model: name, ...parameterFields(values) }]).items[0];
  const curveWith = (values) => curveOf(itemOf(values));
  const variants = fc
    .tuple(between(0.3, 2.5), between(-3, 3))
    .map(([factor, shift]) =>
      mapParameters(itemOf(example), (value, { role }) =>
        role === "slope" ? value * factor : role === "location" ? value + shift : value,
      ),
    );
  const curves = variants.map(curveWith);
  const responsesOf = (curve) => [...Array(curve.categories).keys()];
  const check = (thetas, predicate) =>
    fc.assert(fc.property(curves, thetas, predicate), { seed: 1, numRuns: 40 });

  test("derivatives agree with finite differences", () => {
    const h = 1e-4;
    check(between(-4, 4), (curve, theta) => {
      let information = 0;
      let warm = 0;
      for (const response of responsesOf(curve)) {
        const [low, mid, high] = [-h, 0, h].map((shift) => curve.logProbability(theta + shift, response));
        const terms = termsAt(curve, theta, response);
        expectNear(terms.score, (high - low) / (2 * h), 1e-5, 1e-8);
        expectNear(terms.observedInformation, (2 * mid - high - low) / h ** 2, 1e-4, 1e-5);
        const first = (Math.exp(high) - Math.exp(low)) / (2 * h);
        const second = (Math.exp(high) - 2 * Math.exp(mid) + Math.exp(low)) / h ** 2;
        information += first ** 2 / Math.exp(mid);
        warm += (first * second) / Math.exp(mid);
      }
      expectNear(termsAt(curve, theta, 0).information, information, 1e-5, 1e-8);
      expectNear(termsAt(curve, theta, 0).warm, warm, 1e-4, 1e-5);
    });
  });

  test("gradients in its parameters agree with finite differences", () => {
    const h = 1e-6;
    const property = fc.property(variants, between(-4, 4), (values, theta) => {
      for (const response of responsesOf(curveWith(values))) {
        const gradient = curveWith(values).gradient(theta, response);
        for (const { name, list } of parameters) {
          for (const [k, value] of [values[name]].flat().entries()) {
            const [low, high] = [value - h, value + h].map((moved) =>
              curveWith({ ...values, [name]: list ? values[name].with(k, moved) : moved }).logProbability(
                theta,
                response,
              ),
            );
            expectNear([gradient[name]].flat()[k], (high - low) / (2 * h), 1e-5, 1e-7);
          }
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("no answer has more observed information than the bound, or less than 0 if ln P is concave", () => {
    check(fc.constant(0), (curve) => {
      const informations = responsesOf(curve).flatMap((response) =>
        Array.from(evenGrid(-8, 8, 801), (theta) => termsAt(curve, theta, response).observedInformation),
      );
      // A logistic item attains its bound, up to round-off.
      expect(Math.max(...informations.map(Math.abs)) / curve.informationBound).toBeLessThanOrEqual(1 + 1e-9);
      expect(Math.min(...informations) > -1e-12).toBe(curve.isConcave);
    });
  });

  test("observed information changes no faster than the bound allows", () => {
    check(fc.constant(0), (curve) => {
      const most = (curve.categories - 1) * curve.slope * curve.informationBound;
      const rises = responsesOf(curve).flatMap((response) => {
        const at = (theta) => termsAt(curve, theta, response).observedInformation;
        return Array.from(evenGrid(-8, 8, 201), (theta) => Math.abs(at(theta + 0.01) - at(theta)) / 0.01);
      });
      expect(Math.max(...rises)).toBeLessThanOrEqual(most);
    });
  });

  test("everything is finite in the tails, where information vanishes", () => {
    check(fc.constantFrom(-1e6, -800, 800, 1e6), (curve, theta) => {
      for (const response of responsesOf(curve)) {
        const values = [
          curve.logProbability(theta, response),
          ...Object.values(termsAt(curve, theta, response)),
        ];
        expect(values.every(Number.isFinite)).toBe(true);
      }
      expect(curve.information(theta)).toBeLessThan(1e-100);
    });
  });

  test("no point has more information than the peak", () => {
    check(between(-4, 4), (curve, theta) => {
      const peak = curve.peak();
      for (const other of [theta, peak - 1e-3, peak + 1e-3]) {
        expect(curve.information(other)).toBeLessThanOrEqual(curve.information(peak) + 1e-12);
      }
    });
  });
});

test.each([
  [0, 1, [0.150871, 1.4161, 0.150871, 0.001365]],
  [0.2, 1, [0.014895, 0.944067, 0.120021, 0.001092]],
  [0.2, 0.9, [0.011506, 0.700898, 0.018758, 0.000002]],
])("information uses both asymptotes: c = %d, d = %d (high-precision values)", (c, d, expected) => {
  const curve = curveOf({ a: 1.4, b: 0.5, c, d });
  for (const [t, theta] of [-1, 0.5, 2, 4].entries())
    expectNear(curve.information(theta), expected[t], 0, 1e-6);
});

test("drawn responses follow the category probabilities", () => {
  const curve = curveOf({ model: "GPCM", a: 1, thresholds: [0.5, -0.5, 1] });
  const random = new Random(1, "test");
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 40_000; draw++) counts[drawResponse(curve, 0.3, random.uniform())]++;
  for (const [k, count] of counts.entries()) expectNear(count / 40_000, curve.probability(0.3, k), 0, 0.01);
});
