// The numbers of a nominal item's categories are only names, so renaming them must change nothing.
import { prepareTest } from "@thetakit/engine";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { NO_ITEM, rules } from "@thetakit/selection/internal";
import { expect, test } from "vitest";

const random = new Random(1, "nominal");
const draws = Array.from({ length: 30 }, () => ({
  ak: [0, 0.4, 1, 2].map((slope) => slope * (0.5 + random.uniform())),
  ck: [0, 1, 2, 3].map(() => 1.5 * random.normal()),
}));
const ORDERS = [
  [0, 1, 2, 3],
  [2, 3, 0, 1],
];
const banks = ORDERS.map(
  (order) =>
    new ItemBank(
      draws.map(({ ak, ck }, k) => ({
        id: `i${k}`,
        model: "NRM",
        D: 1,
        parameters: { ak: order.map((at) => ak[at]), ck: order.map((at) => ck[at]) },
      })),
    ),
);
const designs = [
  ...rules
    .filter(({ dimensions, tune }) => dimensions !== "several" && !tune)
    .map(({ name, example }) => ({ rule: example ? `${name}:${example}` : name })),
  ...["ml", "map", "bwle", "eap"].map((estimator) => ({ rule: "mfi", estimator })),
  ...["sprt", "glr", "ci"].map((classify) => ({ rule: "mfi", cut: 0, classify })),
];

test.each(designs)("%j gives the same items and scores", async (design) => {
  const tests = banks.map(async (bank, k) => {
    const run = await prepareTest(bank, { ...design, length: 6 });
    return [-2, -0.7, 0, 0.7, 2].map((ability) => {
      const luck = new Random(1, "answers", `${ability}`);
      const items = [];
      run.start(`${ability}`);
      for (let item = run.next(); item !== NO_ITEM; item = run.next()) {
        items.push(item);
        run.record(item, ORDERS[k].indexOf(drawResponse(banks[0].curves[item], ability, luck.uniform())));
      }
      return { items, theta: run.result().theta.toFixed(4) };
    });
  });
  expect(await tests[1]).toEqual(await tests[0]);
});
