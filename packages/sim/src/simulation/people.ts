import type { TestRun } from "@thetakit/engine";
import { MultivariateNormal, type NormalMoments } from "@thetakit/estimation/internal";
import {
  type Answers,
  type ItemBank,
  Random,
  simulatedTaker,
  sum,
  type TestTaker,
} from "@thetakit/irt-core/internal";

export interface ListedAbilities {
  readonly kind: "listed";
  readonly rows: readonly (readonly number[])[];
  /** Whether people take rows at random, rather than in turn. */
  readonly drawn: boolean;
}

/** Vectors follow the order of the bank's dimensions. */
export type Abilities = (NormalMoments & { readonly kind: "normal" }) | ListedAbilities;

/** Real people, who can be given only the items that they answered. */
export interface RecordedPeople {
  readonly kind: "recorded";
  readonly records: readonly { readonly person: string; readonly answers: Answers }[];
  /** By person: the scores from all their answers, which stand in for true abilities. */
  readonly abilities: readonly (readonly number[])[];
}

export type People = Abilities | RecordedPeople;

/** Plays one person after another. */
export interface Respondent {
  /** The current person's, by dimension of the bank. */
  readonly abilities: Float64Array;
  /** Becomes the person at `index`, and starts their test. */
  start(index: number): void;
  readonly answer: TestTaker;
}

/** Simulated people are numbered from 1. A live test with the same id and seed makes the same random choices. */
export function personId(people: People, index: number): string {
  return people.kind === "recorded" ? people.records[index].person : String(index + 1);
}

function abilitySampler(source: Abilities, random: Random, abilities: Float64Array): (index: number) => void {
  if (source.kind === "listed") {
    const { rows, drawn } = source;
    return (index) => abilities.set(rows[drawn ? random.integer(rows.length) : index % rows.length]);
  }
  const normal = new MultivariateNormal(source);
  return () => normal.draw(random, abilities);
}

/** Of so many drawn for each person wanted, one is taken. */
const OVERSAMPLING = 16;

/** `count` people spread evenly over the population: a systematic sample of many, in order of their summed abilities. */
export function evenSample(
  source: Abilities,
  count: number,
  dimensions: number,
  random: Random,
): ListedAbilities {
  const abilities = new Float64Array(dimensions);
  const sample = abilitySampler(source, random, abilities);
  const drawn = Array.from({ length: OVERSAMPLING * count }, (_, index) => {
    sample(index);
    return [...abilities];
  }).sort((left, right) => sum(left) - sum(right));
  const start = random.integer(OVERSAMPLING);
  return { kind: "listed", rows: drawn.filter((_, k) => k % OVERSAMPLING === start), drawn: false };
}

/** Each person's abilities, then answers, come from their own stream: so every design meets the same people. */
function simulatedRespondent(
  run: TestRun,
  source: Abilities,
  seed: number,
  prefix: string,
  withdrawn: readonly number[],
  bank: ItemBank,
): Respondent {
  const abilities = new Float64Array(bank.dimensions.length);
  const random = new Random(seed, "answers");
  const sample = abilitySampler(source, random, abilities);
  return {
    abilities,
    start(index): void {
      const person = prefix + personId(source, index);
      random.restart(person);
      sample(index);
      run.start(person, withdrawn);
    },
    answer: simulatedTaker(bank, abilities, () => random.uniform()),
  };
}

function recordedRespondent(run: TestRun, people: RecordedPeople, withdrawn: readonly number[]): Respondent {
  const abilities = new Float64Array(run.bank.dimensions.length);
  const recorded = new Int16Array(run.catalogue.ids.length);
  const everyItem = [...recorded.keys()];
  return {
    abilities,
    start(index): void {
      const { person, answers } = people.records[index];
      abilities.set(people.abilities[index]);
      recorded.fill(-1);
      for (let k = 0; k < answers.length; k++) recorded[answers.items[k]] = answers.responses[k];
      for (const item of withdrawn) recorded[item] = -1;
      run.start(
        person,
        everyItem.filter((item) => recorded[item] < 0),
      );
    },
    answer: (item): number => recorded[item],
  };
}

/** A `prefix` to the ids of simulated people gives a sample that shares nobody with any other. */
export function createRespondent(
  run: TestRun,
  people: People,
  seed: number,
  prefix = "",
  withdrawn: readonly number[] = [],
  trueBank = run.bank,
): Respondent {
  return people.kind === "recorded"
    ? recordedRespondent(run, people, withdrawn)
    : simulatedRespondent(run, people, seed, prefix, withdrawn, trueBank);
}
