import { type Group, PeopleSampler } from "@thetakit/detection/internal";
import {
  cutOf,
  initialScorer,
  invitation,
  type PlanRules,
  type TestRun,
  type VerificationRun,
} from "@thetakit/engine/internal";
import {
  type Answers,
  dot,
  InputError,
  type Item,
  mention,
  Random,
  simulatedTaker,
  type TestTaker,
} from "@thetakit/irt-core/internal";
import { PersonRandom } from "@thetakit/selection";
import { takeTest } from "../simulation/take-test.js";
import { type Departure, drawDeparting, lookUpsOf } from "./departure.js";
import { initialRun } from "./prepared-runs.js";
import { noisyBank } from "./scenarios.js";

/** One group of simulated people under a plan. */
export interface SampleSetup {
  readonly items: readonly Item[];
  readonly rules: PlanRules;
  /** How they take the initial test. Default: as the plan states it. */
  readonly design?: PlanRules["design"];
  readonly seed: number;
  /** Samples with different names share nobody. */
  readonly sample: string;
  readonly departure?: Departure;
  /** Under a pass/fail plan: any passer, in place of honest ones at or above the cut and others below it. */
  readonly anyAbility?: boolean;
  readonly ruleModules?: readonly string[];
}

/** With fewer than about one in 200 invited, finding them would take too long. */
const MOST_ATTEMPTS = 2000;

/** Plays one person after another: their initial test through the engine, then any proctored item. */
export class Examinee {
  person = "";
  /** How many people were drawn to find this one, whom the plan verifies. */
  attempts = 0;
  /** Of the initial test. */
  score: number | null = null;
  /** A person's answer to a proctored item is the same whenever, and by whichever method, it is asked. */
  readonly answer: TestTaker;
  private readonly answerAtHome: TestTaker;
  private readonly people: PeopleSampler;
  private readonly scoreOf: (answers: Answers) => number | null;
  private readonly isInvited: (answers: Answers, score: number) => boolean;
  private readonly random: Random;
  private readonly proctored: PersonRandom;
  private readonly withdrawn: number[];
  private readonly departure: Departure;

  constructor(
    private readonly test: TestRun,
    private readonly setup: SampleSetup,
  ) {
    const { bank } = test;
    const { rules, seed, departure = {} } = setup;
    const { population } = rules;
    this.departure = departure;
    this.people = new PeopleSampler({
      ...population,
      occasionSd: departure.occasionSd ?? population.occasionSd,
    });
    this.scoreOf =
      rules.initialScore === "eap" ? initialScorer(bank, rules) : (): number | null => test.result().theta;
    this.isInvited = invitation(bank, rules);
    const truth = departure.noisyItems ? noisyBank(bank, population, seed) : bank;
    this.answerAtHome = simulatedTaker(truth, this.people.initial, () => this.random.uniform());
    this.answer = simulatedTaker(truth, this.people.verification, (item) => this.proctored.forItem(item));
    this.random = new Random(seed, "answers");
    this.proctored = new PersonRandom(seed, "proctored answers");
    this.withdrawn = rules.withdrawn.map((id) => bank.indexOf(id)).filter((item) => item >= 0);
  }

  get initial(): Answers {
    return this.test.answers;
  }

  /** In the composite, like `gain`. It leaves out what the proctored occasion does to everyone. */
  get ability(): number {
    return this.composite(this.people.verification) - this.setup.rules.population.occasionMean;
  }

  get gain(): number {
    return this.composite(this.people.change);
  }

  /** Becomes the person at `index` among those of a group whom the plan verifies. The engine knows them as `id`, if given. */
  start(group: Group, index: number, id?: string): void {
    for (this.attempts = 1; this.attempts <= MOST_ATTEMPTS; this.attempts++)
      if (this.attempt(group, index, id, this.attempts > 1 ? `-${this.attempts}` : "")) return;
    const { verifyAbove, verifyPassers } = this.setup.rules;
    throw new InputError(
      verifyPassers
        ? `almost no ${group === "enhanced" ? "helped person below" : "honest person at or above"} the cut of ${verifyAbove} passes; the cut is on the ability scale, and must lie within the population`
        : `almost no ${group} person reaches an initial score of ${verifyAbove}; ${mention("verifyAbove")} is on the ability scale, so give a lower one`,
    );
  }

  /** Becomes a new person, who takes the initial test. False if they are not of those whom the sample is about. */
  attempt(group: Group, index: number, id?: string, suffix = ""): boolean {
    const { sample, rules, anyAbility } = this.setup;
    const { cheating } = this.departure;
    this.person = `${sample}-${group}-${index + 1}${suffix}`;
    this.random.restart(this.person);
    this.proctored.restart(this.person);
    this.person = id ?? this.person;
    drawDeparting(this.people, rules.population, this.departure, group, this.random);
    const cut = anyAbility ? null : cutOf(rules);
    if (cut !== null && this.ability < cut !== (group === "enhanced" || cheating !== undefined)) return false;
    this.takeInitialTest(lookUpsOf(this.test, rules.population, this.departure, group, this.random));
    this.score = this.scoreOf(this.initial);
    return rules.verifyAbove === null || this.isInvited(this.initial, this.score ?? Number.NaN);
  }

  /** Takes the verification test to its end. */
  verify(run: VerificationRun): void {
    run.start(this.person, this.initial, undefined, this.score);
    takeTest(run, this.answer);
  }

  private composite(values: Float64Array): number {
    return dot(this.setup.rules.population.weights, values);
  }

  private takeInitialTest(isLookedUp: (item: number) => boolean): void {
    const { test } = this;
    test.start(this.person, this.withdrawn);
    takeTest(test, (item) => {
      const curve = test.bank.curves[item];
      return curve && isLookedUp(item) ? curve.categories - 1 : this.answerAtHome(item);
    });
  }
}

export async function createExaminee(setup: SampleSetup): Promise<Examinee> {
  const { items, rules, design = rules.design, seed, ruleModules } = setup;
  return new Examinee(await initialRun(items, design, seed, ruleModules), setup);
}
