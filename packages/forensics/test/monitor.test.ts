import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { ExpectedScores } from "../src/monitor/expected-scores.js";
import { TimeRanks } from "../src/monitor/time-ranks.js";
import { flagsOf, formOf, monitorForm } from "./monitored-cohort.js";

const form = formOf(12);
const leak = (answer, item, person, luck) => {
  if (item === 4 && person > 1500 && luck < 0.2)
    Object.assign(answer, { response: 1, time: answer.time / 3 });
};

test("an answer's expected score is that of a plain integral over the person's other answers", () => {
  const responses = [1, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0];
  const chance = (item, theta) => 1 / (1 + Math.exp(-form.items[item].a * (theta - form.items[item].b)));
  let [mass, right] = [0, 0];
  for (let theta = -6; theta < 6; theta += 0.01) {
    let weight = Math.exp(-(theta ** 2) / 2);
    for (const [item, response] of responses.entries())
      if (item !== 5) weight *= response ? chance(item, theta) : 1 - chance(item, theta);
    mass += weight;
    right += weight * chance(5, theta);
  }
  const scores = new ExpectedScores(form, { mean: 0, sd: 1 });
  scores.take({ length: 12, items: [...responses.keys()], responses });
  expect(scores.expected(5, 0, true)).toBeCloseTo(right / mass, 3);
});

test("a time that ties with all the earlier ones is no evidence, and the shortest is some", () => {
  const ranks = new TimeRanks();
  for (let k = 0; k < 99; k++) ranks.add(3);
  for (const gain of [ranks.narrowGain, ranks.broadGain]) expect(gain).toBeCloseTo(0, 12);
  ranks.add(2);
  // The distribution function Ku/(1 + (K − 1)u) at u = 1/100, over u.
  expect(ranks.narrowGain + 1).toBeCloseTo(40 / 1.39, 12);
});

test("a leak is found by scores, and sooner with times, with its start and its size", () => {
  const [byScores, withTimes] = [false, true].map((timed) =>
    monitorForm(form, { people: 4000, timed, alter: leak }),
  );
  expect([flagsOf(byScores), flagsOf(withTimes)]).toEqual([["q4 easier"], ["q4 quicker"]]);
  const { flaggedAt, since, changes } = withTimes[4];
  expect(flaggedAt).toBeGreaterThan(1500);
  expect(flaggedAt).toBeLessThan(byScores[4].flaggedAt);
  expect(Math.abs(since - 1500)).toBeLessThan(150);
  const [{ before, after }] = changes;
  expect(changes.map(({ change }) => change)).toEqual(["quicker", "easier"]);
  expect(after.score - before.score).toBeCloseTo(0.2 * (1 - before.score), 1);
  expect(after.seconds / before.seconds).toBeCloseTo((1 / 3) ** 0.2, 1);
  // Later tests have no say in a flag.
  const flaggedBy = (people) => monitorForm(form, { people, timed: true, alter: leak })[4].flaggedAt;
  expect([flaggedBy(flaggedAt - 1), flaggedBy(flaggedAt)]).toEqual([null, flaggedAt]);
});

test("a key that is changed by mistake makes its item harder", () => {
  const alter = (answer, item, person) => {
    if (item === 1 && person > 500) answer.response = 1 - answer.response;
  };
  const items = monitorForm(form, { people: 700, alter });
  expect(flagsOf(items)).toEqual(["q1 harder"]);
  expect(items[1].flaggedAt).toBeLessThan(560);
});

test("a wrong bank, and people who become abler and quicker at once, flag nothing", () => {
  const believed = formOf(12, (k) => ({ a: 1.4, b: k === 3 ? 2 : form.items[k].b + 0.3 * Math.sin(5 * k) }));
  const step = (size) => (person) => (person > 5000 ? size : 0);
  const items = monitorForm(form, {
    people: 10_000,
    believed,
    timed: true,
    meanAt: step(0.6),
    speedAt: step(0.4),
  });
  expect(flagsOf(items)).toEqual([]);
});

test("a graded item's leak is found on its own dimension, and a cross-loading item's by its times", () => {
  const steps = (b) => ({ model: "GRM", b: undefined, thresholds: [b - 0.8, b, b + 0.8] });
  const battery = new ItemBank([
    ...form.items.map(({ id, a, b, D }, k) => ({ id, a, D, ...steps(b), dimension: k % 2 ? "odd" : "even" })),
    { id: "both", slopes: { odd: 1, even: 1 }, b: 0, D: 1 },
  ]);
  const alter = (answer, item, person, luck) => {
    if (person <= 1500 || luck > 0.2) return;
    if (item === 7) answer.response = 3;
    if (item === 12) answer.time /= 3;
  };
  expect(flagsOf(monitorForm(battery, { people: 3000, timed: true, alter }))).toEqual([
    "q7 easier",
    "both quicker",
  ]);
});
