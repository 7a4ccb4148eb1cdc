import { ItemBank } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { simulate, simulatedKey } from "../src/internal.js";

const bank = new ItemBank(
  Array.from({ length: 20 }, (_, k) => ({ id: `q${k}`, model: "2PL", a: 1.2, b: (k - 9.5) / 6, D: 1 })),
);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function study(settings) {
  const [sittings, scores] = [[], []];
  const [result] = await simulate(
    bank,
    { rule: ["random"], length: 20, examinees: 2000, ...settings },
    {
      onPeople: (people) => void scores.push(...people),
      onResponses({ people, starts, items, responses, choices, seconds }) {
        for (const p of people.keys()) {
          const answers = [];
          for (let k = starts[2 * p]; k < starts[2 * p + 2]; k++)
            answers[items[k]] = {
              response: responses[k],
              choice: choices?.names[choices.codes[k]],
              seconds: seconds?.[k],
            };
          sittings.push({ answers });
        }
      },
    },
  );
  for (const [p, { planted }] of scores.entries()) sittings[p].planted = planted.join();
  return { result, sittings, scores };
}

const plain = await study({ timed: true });

describe("planting", () => {
  test("recording changes no figure", async () => {
    expect(await simulate(bank, { rule: ["random"], length: 20, examinees: 2000 })).toEqual([plain.result]);
  });

  test("a leak reaches its share from its first person on, and changes only their known items", async () => {
    const { result, sittings, scores } = await study({ leak: ["q18", "q19"], leakFrom: 1001, timed: true });
    const knew = [...sittings.keys()].filter((p) => sittings[p].planted === "leak");
    expect(knew[0]).toBeGreaterThanOrEqual(1000);
    expect(Math.abs(knew.length - 200)).toBeLessThan(3 * Math.sqrt(1000 * 0.2 * 0.8));
    for (const [p, { answers }] of sittings.entries()) {
      const same = knew.includes(p) ? 18 : 20;
      expect(answers.slice(0, same)).toEqual(plain.sittings[p].answers.slice(0, same));
      if (same === 20) continue;
      expect(answers[19].response).toBe(1);
      expect(Math.abs(answers[19].seconds - plain.sittings[p].answers[19].seconds / 3)).toBeLessThan(0.11);
    }
    // The second formula: the same people's scores in a study of their own, without the leak.
    expect(result.leak.inflation).toBeCloseTo(
      mean(knew.map((p) => scores[p].theta - plain.scores[p].theta)),
      12,
    );
    expect(result.leak).toMatchObject({ peopleWhoKnew: knew.length, knownItems: 2 });
  });

  test("a copier has the choices of the person before, and choices agree with the key", async () => {
    const { sittings } = await study({ copiers: 0.1, copiedShare: 1, choices: 4 });
    const copiers = [...sittings.keys()].filter((p) => sittings[p].planted === "copier");
    expect(Math.abs(copiers.length - 200)).toBeLessThan(40);
    for (const p of copiers) expect(sittings[p - 1]).toEqual({ ...sittings[p], planted: "source" });
    const key = simulatedKey(
      bank,
      bank.items.map(({ id }) => id),
      1,
      4,
    );
    const agrees = ({ response, choice }, item) => response === Number(choice === key.get(`q${item}`));
    expect(sittings.every(({ answers }) => answers.every(agrees))).toBe(true);
  });

  test("drifts grow evenly to their stated size, and extra time is half as long again", async () => {
    const { sittings, scores } = await study({ drift: 0.3, timed: true, speedDrift: 0.2, extraTime: 0.1 });
    for (const [p, { planted, answers }] of sittings.entries()) {
      expect(scores[p].ability - plain.scores[p].ability).toBeCloseTo((0.3 * p) / 1999, 12);
      const factor = (planted === "extra-time" ? 1.5 : 1) * Math.exp((-0.2 * p) / 1999);
      expect(Math.abs(answers[0].seconds - factor * plain.sittings[p].answers[0].seconds)).toBeLessThan(0.16);
    }
  });

  test("heavy tails raise the kurtosis of log times above the normal's 3", async () => {
    const kurtosis = ({ sittings }) => {
      const logs = sittings.map(({ answers }) => Math.log(answers[0].seconds));
      const centre = mean(logs);
      const moment = (power) => mean(logs.map((log) => (log - centre) ** power));
      return moment(4) / moment(2) ** 2;
    };
    expect(Math.abs(kurtosis(plain) - 3)).toBeLessThan(0.4);
    expect(kurtosis(await study({ timed: true, timeTails: 4 }))).toBeGreaterThan(4);
  });

  test("a pretest item that the bank lacks is answered by ability, and changes no score", async () => {
    const { sittings, scores } = await study({ pretest: ["new"] });
    const abilityIf = (response) =>
      mean(
        scores.filter((_, p) => sittings[p].answers[20].response === response).map(({ ability }) => ability),
      );
    expect(abilityIf(1) - abilityIf(0)).toBeGreaterThan(0.7);
    expect(scores.map(({ theta }) => theta)).toEqual(plain.scores.map(({ theta }) => theta));
  });

  test("an unknown item, or a leak after the last person, is refused", async () => {
    await expect(study({ leak: ["q20"] })).rejects.toThrow(/"q20", which is not in the bank/);
    await expect(study({ leak: ["q1"], leakFrom: 2001 })).rejects.toThrow(/past the last of the 2000 people/);
  });
});
