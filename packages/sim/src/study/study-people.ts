import { type Design, designScorer, type TestRun } from "@thetakit/engine/internal";
import type { NormalMoments } from "@thetakit/estimation";
import { evenGrid, filterAnswers, InputError, mention, normalQuantile } from "@thetakit/irt-core/internal";
import { equalBands } from "@thetakit/selection/internal";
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

function compositeOf(weights: Float64Array, values: readonly number[]): number {
  return values.reduce((sum, value, k) => (weights[k] > 0 ? sum + weights[k] * value : sum), 0);
}

/** The composite's values at these distances from its mean, in SDs. */
function compositeAt(
  weights: Float64Array,
  { mean, covariance }: NormalMoments,
  distances: Float64Array,
): number[] {
  const sd = Math.sqrt(
    compositeOf(
      weights,
      covariance.map((row) => compositeOf(weights, row)),
    ),
  );
  return Array.from(distances, (sds) => compositeOf(weights, mean) + sds * sd);
}

/** The abilities at which results are broken down: the grid's, or every half SD of the population's composite. */
export function bandCentres({ weights }: TestRun, normal: NormalMoments, grid?: readonly number[]): number[] {
  return grid
    ? [...new Set(grid)].sort((left, right) => left - right)
    : compositeAt(weights, normal, BAND_SDS);
}

/** The abilities that split a study's people into tenths. */
export function abilityTenths({ weights }: TestRun, people: People, count: number): number[] {
  if (people.kind === "normal")
    return compositeAt(weights, people, evenGrid(0.1, 0.9, 9).map(normalQuantile));
  const rows = (people.kind === "listed" ? people.rows : people.abilities).slice(0, count);
  return equalBands(Float64Array.from(rows, (row) => compositeOf(weights, row)).filter(Number.isFinite), 10);
}
