import {
  createScorer,
  DEFAULT_ESTIMATOR,
  type DesignInput,
  designScorer,
  jointPriorOf,
  reportedScore,
  type Score,
  type Scorer,
  type ScoringOptions,
  weightsOf,
} from "@thetakit/engine";
import { estimators } from "@thetakit/estimation";
import type { CsvCell } from "@thetakit/formats";
import { type PersonColumns, withExtraColumns } from "@thetakit/formats";
import { InputError, type ItemBank, lookUp } from "@thetakit/irt-core";
import { type Command, InvalidArgumentError } from "commander";
import { anyNumber, commaList, namedValues, positiveNumber } from "../input/arguments.js";
import { loadAbilities } from "../input/population.js";
import { addResponseOptions, type ResponseFlags, streamAnswers } from "../input/responses.js";
import { addSourceOptions, loadItems, type SourceFlags } from "../input/source.js";
import { addExamples, addHelpList } from "../output/help.js";
import { publishPeople } from "../output/person-rows.js";
import { addOutputOptions, type OutputFlags } from "../output/results.js";
import { warn } from "../output/warnings.js";

interface Flags
  extends SourceFlags,
    ResponseFlags,
    OutputFlags,
    Pick<ScoringOptions, "estimator" | "range" | "weights"> {
  readonly priorMean?: number;
  readonly priorSd?: number;
}

interface ScoredPerson extends Score {
  readonly person: string;
  readonly extra?: Readonly<Record<string, string>>;
}

function bounds(text: string): number[] {
  const values = commaList(text).map(anyNumber);
  if (values.length === 2) return values;
  throw new InvalidArgumentError("It must be two numbers, as in -4,4.");
}

function weightsByName(text: string): Record<string, number> {
  const pairs = namedValues(text)?.map(([name, value]) => [name, anyNumber(value)] as const);
  if (pairs?.every(([, weight]) => weight >= 0)) return Object.fromEntries(pairs);
  throw new InvalidArgumentError("It must give weights of 0 or more by dimension, as in NUM=2,VERB=1.");
}

async function scoringOptions(flags: Flags, bank: ItemBank): Promise<ScoringOptions> {
  const { estimator, range, weights, priorMean, priorSd } = flags;
  const population = await loadAbilities(flags, bank);
  const statesPrior = priorMean !== undefined || priorSd !== undefined;
  if (population && bank.dimensions.length > 1) {
    if (statesPrior) throw new InputError("give either --population, or --prior-mean and --prior-sd");
    const jointPrior = jointPriorOf(bank.dimensions, population);
    return { estimator, range, weights: weights ?? weightsOf(population), jointPrior };
  }
  const named = estimator ?? DEFAULT_ESTIMATOR;
  if ((statesPrior || population) && !lookUp(estimators, named, "estimator").usesPrior) {
    warn(`${named} uses no prior; for one to count, choose --estimator eap or map`);
  }
  if (range && /^(eap|owen)$/i.test(estimator ?? ""))
    warn(`${estimator} has no bounds, so --range changes nothing`);
  const mean = priorMean ?? population?.mean[0] ?? 0;
  const sd = priorSd ?? Math.sqrt(population?.covariance[0][0] ?? 1);
  return { estimator, range, weights, prior: { mean, sd } };
}

function scoredDimensions({ dimensions }: ItemBank, design: DesignInput): readonly string[] {
  if ("subtests" in design) return design.subtests.map(({ dimension }) => dimension);
  return design.dimension === undefined ? dimensions : [design.dimension];
}

function scoreColumns(dimensions: readonly string[]): PersonColumns<ScoredPerson> {
  const scores =
    dimensions.length === 1
      ? ["theta", "se"]
      : [...dimensions.flatMap((name) => [`theta_${name}`, `se_${name}`]), "composite", "composite_se"];

  const scoreCells = ({ theta, se, composite }: Score): CsvCell[] => {
    if (!composite) return [theta as number | null, se as number | null];
    const byDimension = dimensions.flatMap((name) =>
      [theta, se].map((values) => Reflect.get(values as object, name)),
    );
    return [...byDimension, composite.theta, composite.se];
  };
  return {
    headings: ["person", ...scores, "items", "flags"],
    cells: (row) => [row.person, ...scoreCells(row), row.items, row.flags.join(" ")],
  };
}

/** Scores as a frozen test does when it is live. */
async function scorerOfTest(flags: Flags, bank: ItemBank, design: DesignInput): Promise<Scorer> {
  const { estimator, range, weights, priorMean, priorSd, population } = flags;
  if ([estimator, range, weights, priorMean, priorSd, population].some((value) => value !== undefined))
    throw new InputError(
      "--test scores as that test does; to score in another way, name its file with --bank",
    );
  const { parseDesign } = await import("../input/saved-files.js");
  const score = designScorer(bank, parseDesign(design));
  return (answers) => reportedScore(score(answers));
}

async function* scoredPeople(
  flags: Flags,
  bank: ItemBank,
  design?: DesignInput,
): AsyncGenerator<ScoredPerson[]> {
  const score = design
    ? await scorerOfTest(flags, bank, design)
    : createScorer(bank, await scoringOptions(flags, bank));
  for await (const people of streamAnswers(flags, bank, design)) {
    yield people.map(({ person, answers, extra }) => {
      const { theta, se, composite, items, flags: marks } = score(answers);
      return { person, theta, se, composite, items, flags: marks, extra: flags.extra && extra };
    });
  }
}

export function configure(command: Command): void {
  addResponseOptions(addSourceOptions(command), "the answers: a row for each person, or for each answer")
    .option(
      "--estimator <name>",
      "ability estimator (default: wle; with --population and several dimensions, map)",
    )
    .option("--prior-mean <number>", "mean of the Bayesian estimators' prior (default: 0)", anyNumber)
    .option("--prior-sd <number>", "its SD (default: 1)", positiveNumber)
    .option("--range <low,high>", "bounds of ML, WLE, BWLE and MAP (default: -4,4)", bounds)
    .option("--weights <list>", "weights of the dimensions in the composite: NUM=2,VERB=1", weightsByName);
  addOutputOptions(command);
  addHelpList(command, "Estimators", estimators);
  addExamples(command, [
    "score --bank bank.csv --responses answers.csv --out scores.csv",
    "score --test test.json --responses answers.csv --phase initial",
    "score --bank TEST.PAR --scale 1.7 --responses choices.xlsx --key key.csv --omitted 9 --extra name",
    "score --bank NUM=num.csv,VERB=verb.csv --responses long.csv --phase initial --estimator eap --json",
  ]);
  command.action(async (flags: Flags) => {
    const { bank, test } = await loadItems(flags);
    const dimensions = test ? scoredDimensions(bank, test.design) : bank.dimensions;
    const columns = withExtraColumns(scoreColumns(dimensions), flags.extra ?? []);
    await publishPeople(flags, scoredPeople(flags, bank, test?.design), columns);
  });
}
