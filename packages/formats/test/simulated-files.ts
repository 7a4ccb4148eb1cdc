import { InputError, ItemBank, Random } from "@thetakit/irt-core";
import { readAnswers } from "../src/index.js";
import { file } from "./files.js";

/** Each model's probabilities, from its textbook formula and not from the package. */
function chances({ model, a, b, c = 0, thresholds, D }, theta) {
  const above = (step) => 1 / (1 + Math.exp(-D * a * (theta - step)));
  if (!thresholds) return [(1 - c) * (1 - above(b)), c + (1 - c) * above(b)];
  if (model === "GPCM") {
    const terms = [1];
    for (const step of thresholds) terms.push(terms.at(-1) * Math.exp(D * a * (theta - step)));
    const total = terms.reduce((sum, term) => sum + term);
    return terms.map((term) => term / total);
  }
  const reach = [1];
  for (const step of thresholds) reach.push(above(step) * (model === "sequential" ? reach.at(-1) : 1));
  return reach.map((chance, k) => chance - (reach[k + 1] ?? 0));
}

export function itemsFor(random, { size, models, D = 1, spread = 1 }) {
  return Array.from({ length: size }, (_, k) => {
    const model = models[k % models.length];
    const item = { id: `i${k}`, model, D, a: (1.3 / D) * Math.exp(0.3 * random.normal()) };
    const b = spread * random.normal();
    if (model === "2PL" || model === "3PL") return { ...item, b, c: model === "3PL" ? 0.2 : 0 };
    const gap = 0.5 + 0.6 * random.uniform();
    return { ...item, a: 1.4 * item.a, thresholds: [-1.5, -0.5, 0.5, 1.5].map((at) => 0.6 * b + at * gap) };
  });
}

const locationOf = ({ b, thresholds }) => b ?? (thresholds[1] + thresholds[2]) / 2;

/**
 * Each person's [item, score] pairs. An adaptive test takes one of the items nearest a running estimate. A targeted
 * one takes those nearest an earlier score, which is not in the file.
 */
export function sittingsFor(
  random,
  items,
  { people, length, design = "fixed", mean = 0, sd = 1, truth = items },
) {
  const byLocation = [...items.keys()].sort(
    (one, other) => locationOf(items[one]) - locationOf(items[other]),
  );
  return Array.from({ length: people }, () => {
    const theta = mean + sd * random.normal();
    let estimate = design === "targeted" ? theta + 0.3 * random.normal() : 0;
    const left = [...byLocation];
    return Array.from({ length }, (_, step) => {
      let item = step;
      if (design !== "fixed") {
        const above = left.findIndex((each) => locationOf(items[each]) > estimate);
        const at = (above < 0 ? left.length : above) - 2 + random.integer(4);
        [item] = left.splice(Math.min(Math.max(at, 0), left.length - 1), 1);
      }
      const own = chances(truth[item], theta);
      let score = 0;
      for (let rest = random.uniform(); score < own.length - 1 && rest >= own[score]; ) rest -= own[score++];
      if (design === "adaptive") {
        const expected = chances(items[item], estimate).reduce((sum, chance, k) => sum + k * chance, 0);
        estimate += ((score - expected) * 4) / (own.length - 1) / (step + 2);
      }
      return [item, score];
    });
  });
}

export const longFile = (sittings, cellOf = (_item, score) => score) =>
  `person,item,response\n${sittings
    .flatMap((answers, person) =>
      answers.map(([item, score]) => `p${person},i${item},${cellOf(item, score)}`),
    )
    .join("\n")}`;

/** Why the file is refused, or "" if it is read. */
export async function refusalOf(text, items, options = {}) {
  try {
    for await (const _ of readAnswers(
      file(text),
      items instanceof ItemBank ? items : new ItemBank(items),
      options,
    ));
    return "";
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

/** Raw choices, with a favourite distractor for each item, and their key as `restate` gives it. */
function keyed(random, items, sittings, restate = (key) => key) {
  const key = items.map(() => random.integer(4));
  const choice = (item, score) =>
    "ABCD"[(key[item] + (score ? 0 : 1 + Math.floor(3 * random.uniform() ** 1.7))) % 4];
  const rows = restate(key).map((right, item) => `i${item},${"ABCDX"[right]}`);
  return [longFile(sittings, choice), items, { key: file(`id,key\n${rows.join("\n")}`) }];
}

/** The arguments of `refusalOf` for a sound file, of a kind that the seed picks. */
export function soundFile(seed, mostPeople = 10_000) {
  const random = new Random(seed, "sound");
  const pick = (values) => values[random.integer(values.length)];
  const models = pick([["2PL"], ["3PL"], ["GRM"], ["GPCM"], ["3PL", "2PL", "GPCM"]]);
  const design = pick(["fixed", "fixed", "adaptive", "adaptive", "targeted"]);
  const length = pick([3, 6, 10, 20, 40]);
  const size = design === "fixed" ? length : 5 * length;
  const items = itemsFor(random, { size, models, D: pick([1, 1.7]), spread: pick([0.5, 1, 1.3]) });
  // In half the files the bank has a calibration's error.
  const error = pick([0, 0.15]);
  const truth = items.map((item) => {
    const shift = error * random.normal();
    const a = item.a * Math.exp(error * random.normal());
    return { ...item, a, b: item.b + shift, thresholds: item.thresholds?.map((b) => b + shift) };
  });
  const people = Math.round(mostPeople ** random.uniform());
  const population = { mean: pick([-2, -1, 0, 1, 2]), sd: pick([0.6, 1, 1.4]) };
  const sittings = sittingsFor(random, items, { people, length, design, truth, ...population });
  const isKeyed = items.every(({ thresholds }) => !thresholds) && random.uniform() < 0.5;
  return isKeyed ? keyed(random, items, sittings) : [longFile(sittings), items];
}

function test(random, people, bank, { restate = (item) => item, design = "fixed", length = 30, mean } = {}) {
  const truth = itemsFor(random, { size: design === "fixed" ? length : 5 * length, ...bank });
  return [sittingsFor(random, truth, { people, length, design, mean }), truth.map(restate)];
}
const misstated = (bank, options) => (random, people) => {
  const [sittings, items] = test(random, people, bank, options);
  return [longFile(sittings), items];
};
const recoded = (bank, options, cellOf) => (random, people) => {
  const [sittings, items] = test(random, people, bank, options);
  return [longFile(sittings, cellOf), items];
};
const miskeyed = (restate) => (random, people) => {
  const [sittings, items] = test(random, people, { models: ["3PL"] });
  return keyed(random, items, sittings, restate);
};
const reordered = (design) => (random, people) => {
  const [sittings, items] = test(random, people, { models: ["3PL"] }, { design });
  return [longFile(sittings), items.map((item, k) => ({ ...item, id: `i${(k + 1) % items.length}` }))];
};
const withD = (D, design) => ({ design, restate: (item) => ({ ...item, D }) });
const asModel = (model) => ({ length: 10, restate: (item) => ({ ...item, model }) });

/** By name: what makes a faulty file for so many people, and the cause that its refusal must name. */
export const FAULTS = {
  "codes from 1, and no top code": [
    recoded({ models: ["GRM"] }, { length: 10, mean: -1 }, (_, score) => Math.min(score + 1, 4)),
    /--lowest-score/,
  ],
  "D of 1 for 1.7": [misstated({ models: ["3PL"], D: 1.7 }, withD(1)), /fit D = 1.7.*--scale/],
  "D of 1.7 for 1": [misstated({ models: ["3PL"] }, withD(1.7)), /fit D = 1,.*--scale/],
  "D of 1 for 1.7, adaptive": [misstated({ models: ["3PL"], D: 1.7 }, withD(1, "adaptive")), /fit D = 1.7/],
  "D of 1.7 for 1, adaptive": [misstated({ models: ["3PL"] }, withD(1.7, "adaptive")), /fit D = 1,/],
  "GRM read as GPCM": [misstated({ models: ["GRM"] }, asModel("GPCM")), /fit the model GRM.*--model/],
  "GPCM read as GRM": [misstated({ models: ["GPCM"] }, asModel("GRM")), /fit the model GPCM/],
  "half GRM, all read as GPCM": [misstated({ models: ["GRM", "GPCM"] }, asModel("GPCM")), /model GRM/],
  "sequential read as GRM": [misstated({ models: ["sequential"] }, asModel("GRM")), /sequential/],
  "items in another order": [reordered("fixed"), /another order/],
  "items in another order, adaptive": [reordered("adaptive"), /another order|its id may be wrong/],
  "a key whose rows slipped": [miskeyed((key) => [...key.slice(1), key[0]]), /key/],
  "one wrong key": [miskeyed(([first, ...rest]) => [(first + 2) % 4, ...rest]), /item "i0".*--drop/],
  "a key that is no option": [miskeyed(([, ...rest]) => [4, ...rest]), /nobody could choose.*"i0".*--drop/],
  "one item reversed": [
    recoded({ models: ["GRM"] }, { length: 10 }, (item, score) => (item === 0 ? 4 - score : score)),
    /item "i0".*backwards/,
  ],
};
