import { readFileSync } from "node:fs";
import { AnswerList, drawResponse, ItemBank } from "@thetakit/irt-core/internal";
import type { EvidenceTracker, Population } from "../src/index.js";

const read = (path: string) => readFileSync(new URL(`./fixtures/${path}`, import.meta.url), "utf8");

function rows(path: string): Record<string, string>[] {
  const [header, ...lines] = read(path)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(header.map((name, k) => [name, cells[k]])));
}

/** The synthetic stand-in battery, with 16 people and their evidence from an independent implementation. */
export function standIn(name: "full" | "partial") {
  const bank = new ItemBank(
    rows(`${name}/bank.csv`).map(({ id, a, b, c, dimension, pool, D }) => ({
      ...{ id, dimension, a: +a, b: +b, c: +c, D: +D },
      pool: pool as "initial" | "verification",
    })),
  );
  const responses = rows(`${name}/responses.csv`);
  const people = rows(`${name}/expected.csv`).map((expected) => {
    const answers: Record<string, AnswerList> = { initial: new AnswerList(), verification: new AnswerList() };
    for (const { person, item, response, phase } of responses) {
      if (person === expected.person) answers[phase].push(bank.indexOf(item), +response);
    }
    return { expected, initial: answers.initial, verification: answers.verification };
  });
  const population = (link: "log" | "sqrt"): Population =>
    JSON.parse(read(`${name}/population-${link}.json`));
  return { bank, people, population };
}

export function answersOf(pairs: readonly (readonly number[])[]) {
  const answers = new AnswerList();
  for (const [item, response] of pairs) answers.push(item, response);
  return answers;
}

export function replay(tracker: EvidenceTracker, initial: AnswerList, verification: AnswerList) {
  tracker.start(initial);
  for (let k = 0; k < verification.length; k++) tracker.add(verification.items[k], verification.responses[k]);
  return tracker.logBayesFactor;
}

/** A plain adaptive test of each dimension: most information at the EAP, on a grid. */
export function subtests(
  bank: ItemBank,
  lengthOf = (name: string) => (["PC", "AI", "SI"].includes(name) ? 10 : 15),
) {
  const nodes = Array.from({ length: 41 }, (_, g) => -4 + g / 5);
  const right = bank.curves.map((curve) => nodes.map((theta) => curve.probability(theta, 1)));
  const rankings = bank.dimensions.map((_, k) => {
    const pool = bank.pool("initial").filter((item) => bank.loadings[item][0].dimension === k);
    return nodes.map((theta) =>
      pool.toSorted((i, j) => bank.curves[j].information(theta) - bank.curves[i].information(theta)),
    );
  });
  return (abilities: ArrayLike<number>, random: { uniform(): number }) => {
    const answers = new AnswerList();
    const given = new Set<number>();
    for (const [k, name] of bank.dimensions.entries()) {
      const weights = nodes.map((theta) => Math.exp(-(theta ** 2) / 2));
      let score = 0;
      for (let n = 0; n < lengthOf(name); n++) {
        const item = rankings[k][Math.round((score + 4) * 5)].find((each) => !given.has(each)) as number;
        const response = drawResponse(bank.curves[item], abilities[k], random.uniform());
        given.add(item);
        answers.push(item, response);
        let total = 0;
        let sum = 0;
        for (let g = 0; g < nodes.length; g++) {
          weights[g] *= response ? right[item][g] : 1 - right[item][g];
          total += weights[g];
          sum += weights[g] * nodes[g];
        }
        score = sum / total;
      }
    }
    return answers;
  };
}
