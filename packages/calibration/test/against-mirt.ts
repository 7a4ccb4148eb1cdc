import { modelOf, numbersIn, parametersOf } from "@thetakit/irt-core/internal";
import { expect } from "vitest";
import { calibrate, DEFAULT_PRIORS, responseMatrix } from "../src/internal.js";

/** `columns` hold each item's scores, with NaN for none. */
export function matrixOf(ids, columns, groups?) {
  const people = columns[0].map((_, person) => {
    const items = [...columns.keys()].filter((item) => !Number.isNaN(columns[item][person]));
    return { length: items.length, items, responses: items.map((item) => columns[item][person]) };
  });
  return responseMatrix(ids, people, groups);
}

/** Fits a case of fixtures/mirt.R with the same priors and grid, and holds the result to mirt's. */
export async function expectAsMirt(
  columns,
  { items, populations, priors, nodes, known, logLikelihood },
  groups?,
) {
  const ids = items.map(({ id }) => id);
  const fixedPriors = priors ? { ...DEFAULT_PRIORS, a: { mean: priors[0], sd: priors[1] } } : {};
  const ours = await calibrate(matrixOf(ids, columns, groups), {
    modelById: new Map(items.map(({ id, model }) => [id, model])),
    priors: priors === "default" ? undefined : fixedPriors,
    known: known?.map((item) => ({
      ...item,
      model: "2PL",
      c: 0,
      d: 1,
      D: 1,
      thresholds: [],
      attributes: {},
    })),
    nodes,
  });
  expect(ours.items.map(({ id }) => id)).toEqual(ids);
  const listed = (item, values) => modelOf(item).parameters.flatMap(({ name }) => numbersIn(values?.[name]));
  const found = [
    ...ours.items.map((item) => ({ values: listed(item, parametersOf(item)), se: listed(item, item.se) })),
    ...ours.groups.map(({ mean, sd, se }) => ({ values: [mean, sd], se: [se?.mean, se?.sd] })),
  ];
  const theirs = [...items, ...populations];
  const gaps = theirs.flatMap(({ values }, k) =>
    values.map((value, j) => Math.abs(found[k].values[j] - value)),
  );
  const ratios = theirs.flatMap(({ se }, k) =>
    se.map((error, j) => (error === 0 ? (found[k].se[j] ?? 0) : Math.abs(found[k].se[j] / error - 1))),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.01);
  expect(Math.max(...ratios)).toBeLessThan(0.05);
  expect(Math.abs(ours.logLikelihood - logLikelihood)).toBeLessThan(0.01);
}
