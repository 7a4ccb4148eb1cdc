import { BaselineTracker, baselines, InitialScorer } from "@thetakit/detection/internal";
import { type PlanRules, prepareVerification, verificationPool } from "@thetakit/engine/internal";
import { type Answers, ItemBank } from "@thetakit/irt-core";
import type { Chunk, Job } from "@thetakit/jobs";
import { createExaminee } from "./examinee.js";
import type { GroupSetup } from "./outcomes-job.js";
import { paperRules } from "./paper-rules.js";

export const SEQUENTIAL = "signedLikelihoodRatio";

export interface RivalsSetup extends GroupSetup {
  /** The lengths at which each classical statistic is read. */
  readonly lengths: readonly number[];
}

/** By person. Every statistic is higher the more the answers suggest help, and is −∞ where undefined. */
export type RivalOutcomes = {
  readonly paperEvidence: Float64Array;
  readonly paperLengths: Float64Array;
  /** By person, length and baseline. */
  readonly statistics: Float64Array;
  /** By person, the sequential statistic after 0 to `maxItems` answers; 0 where undefined. */
  readonly paths: Float64Array;
};

/** A classical verification test: the dimensions in turn, key ones first, and each one's items by information at the initial estimate. */
function classicalForm(
  bank: ItemBank,
  { population, withdrawn, maxItems, form: fixed }: PlanRules,
): (initial: Answers) => number[] {
  const scorer = new InitialScorer(bank, population);
  const pool = verificationPool(bank, { withdrawn, form: fixed });
  const isKey = (dimension: number): number => Number(population.key.includes(bank.dimensions[dimension]));
  const pools = [...bank.dimensions.keys()]
    .sort((left, right) => isKey(right) - isKey(left))
    .map((dimension) => pool.filter((item) => bank.loadings[item][0].dimension === dimension));
  const information = new Float64Array(bank.size);
  return (initial) => {
    scorer.score(initial);
    for (const item of pool)
      information[item] = bank.curves[item].information(bank.abilityAlong(item, scorer.theta));
    const seen = new Set(Array.from({ length: initial.length }, (_, k) => initial.items[k]));
    const ranked = pools.map((items) =>
      items.filter((item) => !seen.has(item)).sort((left, right) => information[right] - information[left]),
    );
    const form: number[] = [];
    for (let turn = 0; turn < maxItems; turn++)
      for (const items of ranked) if (turn < items.length) form.push(items[turn]);
    return form.slice(0, maxItems);
  };
}

/** Takes a plan's simulated people through the paper's method, and through a classical verification test. */
export const rivalsJob: Job<RivalsSetup, Chunk, { readonly byPerson: RivalOutcomes }> = {
  name: "verification rivals",
  async prepare(setup): Promise<(chunk: Chunk) => { byPerson: RivalOutcomes }> {
    const { rules, group, lengths } = setup;
    const bank = ItemBank.of(setup.items);
    const examinee = await createExaminee(setup);
    const paper = prepareVerification(bank, paperRules(bank, rules));
    const formFor = classicalForm(bank, rules);
    const tracker = new BaselineTracker(bank, { population: rules.population });
    const width = rules.maxItems + 1;
    return ({ from, count }) => {
      const paperEvidence = new Float64Array(count);
      const paperLengths = new Float64Array(count);
      const statistics: number[] = [];
      const paths = new Float64Array(count * width);
      for (let person = 0; person < count; person++) {
        examinee.start(group, from + person);
        examinee.verify(paper);
        paperEvidence[person] = paper.logBayesFactor;
        paperLengths[person] = paper.answers.length;
        const form = formFor(examinee.initial);
        tracker.start(examinee.initial);
        for (let step = 1; step < width; step++) {
          if (step <= form.length) tracker.add(form[step - 1], examinee.answer(form[step - 1]));
          paths[person * width + step] = tracker[SEQUENTIAL]() ?? 0;
          if (!lengths.includes(step)) continue;
          for (const { name, direction } of baselines)
            statistics.push(direction * (tracker[name]() ?? -direction * Infinity));
        }
      }
      return { byPerson: { paperEvidence, paperLengths, statistics: Float64Array.from(statistics), paths } };
    };
  },
};
