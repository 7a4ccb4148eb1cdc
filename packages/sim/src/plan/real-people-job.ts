import { CompositeCurves, CompositePosterior, honestPrior } from "@thetakit/detection/internal";
import {
  cutOf,
  InitialTest,
  type PlanRules,
  prepareTest,
  prepareVerification,
  skipRefusal,
} from "@thetakit/engine/internal";
import {
  type Answers,
  type Item,
  ItemBank,
  type PersonRecord,
  responsesByItem,
} from "@thetakit/irt-core/internal";
import type { Job } from "@thetakit/jobs";
import { NO_ITEM } from "@thetakit/selection/internal";
import { loadOwnRules } from "../simulation/own-rules.js";
import { takeTest } from "../simulation/take-test.js";

export interface RealPeopleSetup {
  readonly items: readonly Item[];
  readonly rules: PlanRules;
  readonly ruleModules?: readonly string[];
}

/** What a plan did to one real person whom it verifies. */
export interface RealOutcome {
  readonly score: number;
  /** The log Bayes factor after 0, 1, … proctored answers. */
  readonly path: readonly number[];
  readonly rises: readonly boolean[];
  readonly provenAfter: number;
  /** Null if their answers ran out before a decision. */
  readonly isRetest: boolean | null;
  /** How many of the plan's choices they had not answered. */
  readonly substituted: number;
  /** Under a pass/fail plan, the probability from all their answers that their ability reaches the cut. Otherwise 1. */
  readonly weight: number;
}

function weigher(bank: ItemBank, rules: PlanRules): (score: number, verification: Answers) => number {
  const { scoreRegression, population } = rules;
  const cut = cutOf(rules);
  if (cut === null || !scoreRegression) return () => 1;
  const curves = new CompositeCurves(bank, population);
  const posterior = new CompositePosterior(curves);
  return (score, verification) => {
    posterior.start(honestPrior(scoreRegression, score));
    for (const [item, response] of responsesByItem(verification))
      if (curves.counts[item]) posterior.add(item, response);
    return posterior.probabilityAbove(cut);
  };
}

/** Someone who answered more initial items than the test gives takes that test, from those answers. */
async function initialTaker(
  bank: ItemBank,
  { rules, ruleModules }: RealPeopleSetup,
): Promise<(record: PersonRecord) => Answers> {
  const { most } = new InitialTest(bank, rules);
  const test = await prepareTest(bank, rules.design, {
    seed: rules.seed,
    rules: await loadOwnRules(ruleModules),
  });
  return ({ person, initial }) => {
    if (initial.length <= most) return initial;
    const responses = responsesByItem(initial);
    test.start(
      person,
      [...test.candidates].filter((item) => !responses.has(item)),
    );
    takeTest(test, (item) => responses.get(item) ?? 0);
    return test.answers;
  };
}

/** Takes real people through a plan in its own order of items, answering each as their record does. */
export const realPeopleJob: Job<RealPeopleSetup, readonly PersonRecord[], RealOutcome[]> = {
  name: "real people",
  async prepare(setup): Promise<(people: readonly PersonRecord[]) => RealOutcome[]> {
    const bank = ItemBank.of(setup.items);
    const run = prepareVerification(bank, setup.rules);
    const initialOf = await initialTaker(bank, setup);
    const weightOf = weigher(bank, setup.rules);
    const take = (record: PersonRecord): RealOutcome[] => {
      run.start(record.person, initialOf(record));
      const { initialScore: score } = run;
      if (score === null || record.verification.length === 0 || run.isExempt) return [];
      const responses = responsesByItem(record.verification);
      // Were its blanks skips, which count as wrong, standing other items in would understate the retests.
      const mayHaveSkipped = record.sitting?.source?.layout === "wide" && !record.sitting.noneSkipped;
      let substituted = 0;
      for (let chosen = run.next(); chosen !== NO_ITEM; chosen = run.next()) {
        const item = responses.has(chosen) ? chosen : run.next((other) => responses.has(other));
        if (item === NO_ITEM) break;
        if (item !== chosen && mayHaveSkipped)
          throw skipRefusal(bank, record, chosen, "the plan offers it, but it has no answer");
        if (item !== chosen) substituted++;
        run.record(item, responses.get(item) as number);
      }
      const { path, provenAfter, verdict } = run;
      const isRetest = verdict && verdict === "retest";
      return [
        {
          score,
          path: [...path],
          rises: [...run.rises],
          provenAfter,
          isRetest,
          substituted,
          weight: weightOf(score, record.verification),
        },
      ];
    };
    return (people) => people.flatMap(take);
  },
};
