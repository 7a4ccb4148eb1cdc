import { ItemBank, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { simulate } from "../src/index.js";

const random = new Random(2, "bank");
const bank = new ItemBank(
  Array.from({ length: 24 }, (_, k) => ({
    id: `i${k}`,
    D: 1.7,
    a: 1.2 * Math.exp(0.3 * random.normal()),
    b: random.normal(),
    attributes: { text: `T${k % 6}` },
  })),
);

async function study(settings) {
  const people = [];
  const [result] = await simulate(
    bank,
    { length: 4, estimator: "eap", ...settings },
    { onPeople: (batch) => void people.push(...batch) },
  );
  return { result, people };
}

function highestExposure(people) {
  const rates = bank.items.map(
    ({ id }) => people.filter(({ items }) => items.includes(id)).length / people.length,
  );
  return Math.max(...rates);
}

test("overlap at like ability is the mean over pairs in one band, counted pair by pair", async () => {
  const { result, people } = await study({ rule: ["randomesque"], abilityGrid: [-2, 2], examinees: 80 });
  const shared = people.flatMap((one, k) =>
    people
      .slice(0, k)
      .filter((other) => other.ability === one.ability)
      .map((other) => one.items.filter((id) => other.items.includes(id)).length / 4),
  );
  expect(result.likeOverlap).toBeCloseTo(shared.reduce((sum, share) => sum + share) / shared.length, 12);
  const byLevel = [-2, 2].map((level) => highestExposure(people.filter(({ ability }) => ability === level)));
  expect(result.likeMaxExposure).toBe(Math.max(...byLevel));
});

test("priced holds a cap on each side of the median, where an overall cap does not", async () => {
  const halves = async (rule) => {
    const { people } = await study({ rule: [rule], examinees: 8000 });
    return [-1, 1].map((side) => highestExposure(people.filter(({ ability }) => side * ability > 0)));
  };
  for (const highest of await halves("priced:max-exposure=0.3:bands=2"))
    expect(Math.abs(highest - 0.3)).toBeLessThan(0.025);
  expect(Math.max(...(await halves("priced:max-exposure=0.3")))).toBeGreaterThan(0.4);
});

const blueprint = {
  passages: "text",
  constraints: [
    { count: "items", per: "text", exactly: 2 },
    { include: ["T0"], of: "passages" },
  ],
};

test("a passage's exposure is the share of people who got any of its items", async () => {
  const { result, people } = await study({ blueprint, examinees: 40 });
  const met = (id) =>
    people.filter(({ items }) => items.some((item) => `T${item.slice(1) % 6}` === id)).length / 40;
  for (const { id, exposure, isRequired } of result.passages)
    expect([exposure, isRequired]).toEqual([met(id), id === "T0"]);
  expect(result.maxPassageExposure).toBe(Math.max(...["T1", "T2", "T3", "T4", "T5"].map(met)));
});

test("a cap on passages needs passages", async () => {
  await expect(study({ rule: ["sympson-hetter:max-passage-exposure=0.5"] })).rejects.toThrow(
    "needs a blueprint",
  );
});
