import { type Design, designScorer, type TestRun } from "@thetakit/engine/internal";
import type { NormalMoments } from "@thetakit/estimation";
import { evenGrid, filterAnswers, InputError, mention } from "@thetakit/irt-core/internal";
import type { People, RecordedPeople } from "../simulation/people.js";
import { DEFAULT_EXAMINEES, type StudySettings } from "./settings.js";
import type { StudyData } from "./study-population.js";

const BAND_SDS = evenGrid(-3, 3, 13);

/** Who takes the tests of a study. */
export interface StudyPeople {
  readonly people: People;
  readonly count: number;
}

/** Real people have no known ability: the design's own estimator on all their answers stands in for it. */
function recordedPeople(
  { bank, candidates }: TestRun,
  design: Design,
  records: RecordedPeople["records"],
): RecordedPeople {
  const score = designScorer(bank, design);
  // A design of one dimension, and its pretest items, leave out some of a person's answers.
  const scored = new Set(candidates);
  const abilities = records.map(({ answers }) => {
    const { theta, dimensions } = score(filterAnswers(answers, (item) => scored.has(item)));
    const onDimension = (name: string): number | null | undefined =>
      dimensions ? dimensions.find(({ dimension }) => dimension === name)?.theta : theta;
    return bank.dimensions.map((name) => onDimension(name) ?? Number.NaN);
  });
  return { kind: "recorded", records, abilities };
}

export function studyPeople(
  run: TestRun,
  design: Design,
  { examinees, abilityGrid }: StudySettings,
  { records, abilities }: StudyData,
  normal: NormalMoments,
): StudyPeople {
  if ([records, abilities, abilityGrid].filter(Boolean).length > 1) {
    throw new InputError(
      `give only one of ${mention("responses")}, ${mention("abilities")} and ${mention("abilityGrid")}`,
    );
  }
  if (records) {
    return {
      people: recordedPeople(run, design, records),
      count: Math.min(examinees ?? Infinity, records.length),
    };
  }
  const rows = abilities ?? abilityGrid?.map((ability) => run.bank.dimensions.map(() => ability));
  const people: People = rows ? { kind: "listed", rows, drawn: false } : { kind: "normal", ...normal };
  return { people, count: examinees ?? abilities?.length ?? DEFAULT_EXAMINEES };
}

/** The abilities at which results are broken down: the grid's, or every half SD of the population's composite. */
export function bandCentres(
  { weights }: TestRun,
  { mean, covariance }: NormalMoments,
  grid?: readonly number[],
): number[] {
  if (grid) return [...new Set(grid)].sort((left, right) => left - right);
  const weigh = (values: readonly number[]): number =>
    values.reduce((sum, value, k) => sum + weights[k] * value, 0);
  const sd = Math.sqrt(weigh(covariance.map(weigh)));
  return Array.from(BAND_SDS, (sds) => weigh(mean) + sds * sd);
}
