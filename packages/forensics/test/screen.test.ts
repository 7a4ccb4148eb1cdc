import { normalQuantile } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { screenCohort } from "../src/internal.js";
import { binomialTail } from "../src/screen/binomial-tail.js";
import { cohortBound, cohortDeviate } from "../src/screen/cohort-null.js";
import { bankOf, cohortOf, copy } from "./cohorts.js";

test("the binomial tail is R's pbinom(count - 1, trials, chance, lower.tail = FALSE)", () => {
  expect(binomialTail(20, 167, 0.05) / 0.0002826565792688).toBeCloseTo(1, 9);
  expect(binomialTail(1100, 50_000, 0.02) / 0.0008626633461297).toBeCloseTo(1, 6);
});

describe("the cohort's null", () => {
  const normals = Array.from({ length: 9999 }, (_, k) => normalQuantile((k + 1) / 10_000));

  test.each([
    ["normal", (u) => u],
    ["shifted and widened", (u) => 0.5 + 2 * u],
    ["heavy-tailed", (u) => u * Math.exp(0.04 * u * u)],
  ])("gives back the normal deviate in a cohort that is %s", (_, distort) => {
    expect(cohortDeviate(normals.map(distort))(distort(3))).toBeCloseTo(3, 1);
  });

  test("is never narrower than the theory", () => {
    expect(cohortDeviate(normals.map((u) => u / 2))(3)).toBeLessThanOrEqual(3);
    expect(cohortDeviate(normals.map(() => 0))(3)).toBeLessThanOrEqual(3);
    expect(cohortBound([0.9, 1, 1])(0.001)).toBe(0.001);
  });

  test("undoes p-values that are all squared", () => {
    const bounds = Array.from({ length: 999 }, (_, k) => ((k + 1) / 1000) ** 2);
    expect(cohortBound(bounds)(1e-6)).toBeCloseTo(1e-3, 9);
  });
});

describe("a cohort with one of each kind", async () => {
  const bank = bankOf(90);
  const sittings = cohortOf(bank, 400).map((sitting, p) => ({
    ...sitting,
    group: p < 10 ? "small" : "large",
  }));
  const compromised = new Set([...bank.items.keys()].filter((item) => item % 3 === 0));
  const [fast, guesser, misfit, knower, source, ...copiers] = sittings.slice(0, 7);
  fast.seconds = fast.seconds.map((time) => time / 4);
  guesser.seconds.fill(2, 70);
  misfit.responses = bank.items.map(({ b }, item) => Number(item % 2 ? b > 0 : b < 0));
  misfit.choices = misfit.responses.map((response) => 1 - response);
  for (const item of compromised) [knower.responses[item], knower.seconds[item]] = [1, 20];
  for (const copier of copiers) copy(source, copier);
  const screening = await screenCohort(bank, sittings, { compromised });

  test("each is flagged for what they did", () => {
    const kinds = ["speed", "rapid-guessing", "person-fit", "preknowledge", "similarity", "similarity"];
    for (const [p, kind] of kinds.entries())
      expect(screening.people[p].findings).toContainEqual(expect.objectContaining({ kind, flagged: true }));
    expect(screening.people.slice(7).filter(({ flagged }) => flagged).length).toBeLessThanOrEqual(4);
  });

  test("linked pairs make one cluster, and the group stands out", () => {
    expect(screening.clusters.map(({ people, pairs }) => [people.toSorted(), pairs])).toEqual([
      [["p4", "p5", "p6"], 3],
    ]);
    expect(screening.groups.map(({ name, p }) => [name, p < 0.001])).toEqual([
      ["large", false],
      ["small", true],
    ]);
  });

  test("neither groups nor the order of people change a finding", async () => {
    const others = sittings.map((sitting) => ({ ...sitting, group: undefined })).reverse();
    const { people } = await screenCohort(bank, others, { compromised });
    for (const [p, own] of people.reverse().entries()) expect(own.p).toBeCloseTo(screening.people[p].p, 6);
  });

  test("among few people, speed and fit are given but not judged", async () => {
    const { people, kinds } = await screenCohort(bank, sittings.slice(0, 40), { compromised });
    expect(kinds.filter(({ lacks }) => lacks === "people").map(({ kind }) => kind)).toEqual([
      "speed",
      "person-fit",
    ]);
    expect(people[0].findings[0]).toMatchObject({ kind: "speed", p: null, flagged: false });
    expect(people[4].flagged).toBe(true);
  });
});

test("a nominal item's right answer is its steepest category, wherever that is", async () => {
  const nominal = { model: "NRM", a: undefined, b: undefined, parameters: { ak: [0, 2, 1], ck: [0, 0, 0] } };
  const sitting = { length: 4, items: [0, 1, 2, 3], responses: [1, 1, 1, 2] };
  const sittings = ["a", "b"].map((person) => ({ person, ...sitting }));
  const { pair } = await screenCohort(
    bankOf(4, () => nominal),
    sittings,
    { pair: [0, 1] },
  );
  expect(pair).toMatchObject({ matches: 4, wrongMatches: 1 });
});

describe("people who worked apart", () => {
  const bank = bankOf(150, (k) => ({ a: 0.3 + (k % 5) / 10, c: 0.2 }));
  const scoresOnly = () => cohortOf(bank, 30).map((sitting) => ({ ...sitting, choices: undefined }));

  test.each([
    ["have perfect scores", scoresOnly, ({ responses }) => responses.fill(1)],
    ["score nothing", scoresOnly, ({ responses }) => responses.fill(0)],
    ["have zeros for the items not reached", scoresOnly, ({ responses }) => responses.fill(0, 50)],
    [
      "fill in those items with one choice",
      () => cohortOf(bank, 30),
      ({ responses, choices }) => [responses.fill(0, 50), choices.fill(2, 50)],
    ],
  ])("are not flagged if they %s", async (_, cohort, alter) => {
    const sittings = cohort();
    sittings.slice(0, 2).forEach(alter);
    const compromised = new Set([...bank.items.keys()].slice(0, 30));
    const { people, pair } = await screenCohort(bank, sittings, { compromised, pair: [0, 1] });
    expect(pair.p).toBeGreaterThan(0.1);
    expect(people.slice(0, 2).map(({ flagged }) => flagged)).toEqual([false, false]);
  });
});

test("a copier does not hide behind a closing run", async () => {
  const bank = bankOf(90);
  const sittings = cohortOf(bank, 30);
  copy(sittings[0], sittings[1]);
  sittings[1].responses.fill(0, 70);
  sittings[1].choices.fill(2, 70);
  const { pair } = await screenCohort(bank, sittings, { pair: [0, 1] });
  expect(pair).toMatchObject({ flagged: true, matches: pair.shared });
});

test("four answers are too few for speed, fit or preknowledge", async () => {
  const bank = bankOf(20);
  const sittings = cohortOf(bank, 120, (person, item) => person > 0 || item < 4);
  sittings[0].seconds.fill(12);
  const { people } = await screenCohort(bank, sittings, { compromised: new Set([0, 1]) });
  expect(people[0].findings.map(({ kind }) => kind)).toEqual(["rapid-guessing", "similarity"]);
});

test("milliseconds, in which no answer would look rapid, are refused", async () => {
  const bank = bankOf(20);
  const sittings = cohortOf(bank, 20);
  for (const sitting of sittings) sitting.seconds = sitting.seconds.map((time) => 1000 * time);
  await expect(screenCohort(bank, sittings)).rejects.toThrow("milliseconds");
});

test("people at the floor of a rating scale are not linked to someone who often uses its lowest category", async () => {
  const bank = bankOf(90, () => ({ model: "GRM", a: 3, b: undefined, thresholds: [-1, 0, 1, 2] }));
  const sittings = cohortOf(bank, 30).map((sitting) => ({ ...sitting, choices: undefined }));
  sittings[0].responses = bank.items.map((_, item) => (item % 4 === 0 ? 0 : 3));
  sittings[1].responses = bank.items.map((_, item) => Number(item % 30 === 29));
  const { people, pair } = await screenCohort(bank, sittings, { pair: [0, 1] });
  expect(pair.gbt).toBeLessThan(1e-6);
  expect([pair.flagged, people[1].flagged]).toEqual([false, false]);
});
