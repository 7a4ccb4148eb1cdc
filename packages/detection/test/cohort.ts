import { AnswerList, drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { InitialScorer, PeopleSampler, type ResolvedPopulation } from "../src/internal.js";
import { standIn, subtests } from "./stand-in.js";

/** People from the surrogate generator, who take adaptive subtests and then verification items at random. */
export function simulateCohort(
  bank: ItemBank,
  population: ResolvedPopulation,
  {
    size,
    baseRate,
    seed = 1,
    items = 20,
    gainScale = 1,
    length,
  }: { size: number; baseRate: number; seed?: number; items?: number; gainScale?: number; length?: number },
) {
  const sampler = new PeopleSampler(population, "surrogate");
  const scorer = new InitialScorer(bank, population);
  const sit = subtests(bank, length ? () => length : undefined);
  const pool = bank.pool("verification");
  const random = new Random(seed, "cohort");
  let totalGain = 0;
  const people = Array.from({ length: size }, (_, n) => {
    const isEnhanced = n < baseRate * size;
    sampler.draw(isEnhanced ? "enhanced" : "authentic", random);
    const scale = isEnhanced ? gainScale : 1;
    if (isEnhanced)
      totalGain += (scale * sampler.change.reduce((sum, gain) => sum + gain)) / sampler.change.length;
    const initial = sit(
      sampler.initial.map((theta, k) => theta + (scale - 1) * sampler.change[k]),
      random,
    );
    const verification = new AnswerList();
    const left = [...pool];
    for (let k = 0; k < items; k++) {
      const [item] = left.splice(random.integer(left.length), 1);
      verification.push(
        item,
        drawResponse(bank.curves[item], bank.abilityAlong(item, sampler.verification), random.uniform()),
      );
    }
    return { initial, verification, score: scorer.score(initial) };
  });
  const cut = people.map(({ score }) => score).sort((first, second) => first - second)[
    Math.floor(0.7 * size) - 1
  ];
  return {
    people,
    meanGain: totalGain / (baseRate * size),
    /** The score that the top 30% pass. */
    cut,
    topVerified: people.map((person) =>
      person.score > cut ? person : { ...person, verification: new AnswerList() },
    ),
    topOnly: people.filter(({ score }) => score > cut),
  };
}

/** One subtest of the stand-in battery as a bank of its own. */
export function singleSubtest() {
  return new ItemBank(standIn("partial").bank.items.filter(({ dimension }) => dimension === "AR"));
}
