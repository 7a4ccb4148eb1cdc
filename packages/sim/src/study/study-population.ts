import { type Population, type ResolvedAbilities, resolveAbilities } from "@thetakit/detection/internal";
import { weightsOf } from "@thetakit/engine/internal";
import type { NormalMoments } from "@thetakit/estimation/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core/internal";
import { Mean } from "../metrics/mean.js";
import type { Abilities, RecordedPeople } from "../simulation/people.js";
import type { DesignSettings } from "./settings.js";

/** What a study reads from files, besides its bank. */
export interface StudyData {
  readonly population?: Population;
  /** The one that the bank states. Any other statement of who is tested outranks it. */
  readonly bankPopulation?: NormalMoments & { readonly lacksCovariances?: boolean };
  /** Abilities to simulate, a row for each person, in the order of the bank's dimensions. */
  readonly abilities?: readonly (readonly number[])[];
  /** Real answers to replay. */
  readonly records?: RecordedPeople["records"];
  /** URLs of modules with the user's own rules. */
  readonly ruleModules?: readonly string[];
}

/** The people whom a test is meant for. */
export interface StudyPopulation {
  /** Their moments, which give the default priors. */
  readonly normal: NormalMoments;
  /** Where pilot runs draw people from. */
  readonly source: Abilities;
  readonly weights?: Readonly<Record<string, number>>;
}

function momentsOf(rows: NonNullable<StudyData["abilities"]>): NormalMoments {
  const average = (value: (row: readonly number[]) => number): number => {
    const mean = new Mean();
    for (const row of rows) mean.add(value(row));
    return mean.value;
  };
  const mean = rows[0].map((_, k) => average((row) => row[k]));
  const covariance = mean.map((_, i) =>
    mean.map((_, j) => average((row) => (row[i] - mean[i]) * (row[j] - mean[j]))),
  );
  if (covariance.some((row, k) => row[k] < 1e-6)) {
    throw new InputError(
      `the listed abilities do not vary, so they give no prior: state the population too, with ${mention("mean")} and ${mention("sd")}`,
    );
  }
  return { mean, covariance };
}

function moments(
  bank: ItemBank,
  { mean, sd, dimension }: DesignSettings,
  population: ResolvedAbilities | undefined,
  { abilities, bankPopulation }: StudyData,
): NormalMoments {
  const stated = mean !== undefined || sd !== undefined;
  if (population) {
    if (stated)
      throw new InputError(
        `give either a population file or ${mention("mean")} and ${mention("sd")}, not both`,
      );
    return { mean: population.mean, covariance: population.covariance };
  }
  if (abilities && !stated) return momentsOf(abilities);
  if (bankPopulation && !bankPopulation.lacksCovariances && !stated)
    return { mean: bankPopulation.mean, covariance: bankPopulation.covariance };
  if (bank.dimensions.length > 1 && dimension === undefined) {
    throw new InputError(
      `the bank measures ${bank.dimensions.join(", ")}: give their means and covariance with ${mention("population")}`,
    );
  }
  const variance = (k: number): number =>
    sd === undefined ? (bankPopulation?.covariance[k][k] ?? 1) : sd ** 2;
  return {
    mean: bank.dimensions.map((_, k) => mean ?? bankPopulation?.mean[k] ?? 0),
    covariance: bank.dimensions.map((_, i) => bank.dimensions.map((_, j) => (i === j ? variance(i) : 0))),
  };
}

export function studyPopulation(bank: ItemBank, settings: DesignSettings, data: StudyData): StudyPopulation {
  const population = data.population && resolveAbilities(bank, data.population);
  const normal = moments(bank, settings, population, data);
  return {
    normal,
    source: data.abilities
      ? { kind: "listed", rows: data.abilities, drawn: true }
      : { kind: "normal", ...normal },
    weights: settings.weights ?? (population && weightsOf(population)),
  };
}

/** The population that a frozen test records, however it was stated, so that a plan is made for the same people. */
export function statedPopulation(
  bank: ItemBank,
  settings: DesignSettings,
  data: StudyData,
): Population | undefined {
  const { population, abilities, bankPopulation } = data;
  const isKnown = abilities || (bankPopulation && !bankPopulation.lacksCovariances);
  const hasMoments = (settings.mean ?? settings.sd) !== undefined;
  // A mean and an SD say nothing of how several dimensions covary.
  if (population || !(hasMoments ? bank.dimensions.length === 1 : isKnown)) return population;
  return { dimensions: bank.dimensions, ...moments(bank, settings, undefined, data) };
}
