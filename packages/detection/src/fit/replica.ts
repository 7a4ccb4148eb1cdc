import {
  AnswerList,
  type BothOccasions,
  firstWhere,
  type ItemBank,
  itemsOf,
  Random,
  simulatedTaker,
} from "@thetakit/irt-core/internal";
import { InitialScorer } from "../population/initial-score.js";
import { PeopleSampler } from "../population/people.js";
import type { Mixture } from "./parameters.js";

/** The initial test is imitated in this many stages, each chosen by the answers before it. */
const STAGES = 3;

interface Form {
  readonly score: number;
  readonly items: readonly number[];
}

/** The items of a real person with this score, or the next above. `forms` are in ascending order. */
function itemsNear(forms: readonly Form[], score: number): readonly number[] {
  return forms[firstWhere((k) => forms[k].score >= score, forms.length - 1)].items;
}

/**
 * Simulated people from a mixture, tested much as the real ones were. The tests' designs are not known, so each takes
 * the items of real people who scored as they are scoring. That choice rests on observed answers alone, so the
 * likelihood holds for them exactly.
 */
export function replicaOf(
  bank: ItemBank,
  real: readonly BothOccasions[],
  mixture: Mixture,
): () => BothOccasions & { score: number } {
  const scorer = new InitialScorer(bank, mixture);
  const subtests: Form[][] = bank.dimensions.map(() => []);
  const verifications = real.map(({ initial, verification }) => {
    const score = scorer.score(initial);
    const given = itemsOf(initial);
    for (const [k, forms] of subtests.entries()) {
      forms.push({
        score: scorer.theta[k],
        items: given.filter((item) => bank.loadings[item][0].dimension === k),
      });
    }
    return { score, items: itemsOf(verification) };
  });
  for (const forms of [...subtests, verifications]) forms.sort((first, second) => first.score - second.score);

  const people = new PeopleSampler(mixture, "model");
  const random = new Random(1, "replica");
  const sit = (answers: AnswerList, items: readonly number[], abilities: Float64Array): void => {
    const answer = simulatedTaker(bank, abilities, () => random.uniform());
    for (const item of items) answers.push(item, answer(item));
  };
  return () => {
    people.draw(random.uniform() < mixture.baseRate ? "enhanced" : "authentic", random);
    const initial = new AnswerList();
    for (let stage = 0; stage < STAGES; stage++) {
      scorer.score(initial);
      for (const [k, forms] of subtests.entries()) {
        const items =
          stage === 0 ? forms[random.integer(forms.length)].items : itemsNear(forms, scorer.theta[k]);
        const share = items.length / STAGES;
        sit(initial, items.slice(Math.round(stage * share), Math.round((stage + 1) * share)), people.initial);
      }
    }
    const score = scorer.score(initial);
    const verification = new AnswerList();
    sit(verification, itemsNear(verifications, score), people.verification);
    return { initial, verification, score };
  };
}
