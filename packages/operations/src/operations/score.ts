import {
  createScorer,
  DEFAULT_ESTIMATOR,
  type DesignInput,
  designScorer,
  jointPriorOf,
  overall,
  Reporter,
  reportedScore,
  type Score,
  type Scorer,
  type ScoringOptions,
  scoreRange,
  testsOf,
  weightsOf,
} from "@thetakit/engine/internal";
import { defaultRange, estimators, marginals } from "@thetakit/estimation/internal";
import { type CsvCell, type PersonColumns, withExtraColumns } from "@thetakit/formats/internal";
import { InputError, type ItemBank, lookUp, mention } from "@thetakit/irt-core/internal";
import { emptyScoreTally, type ScoreTally, tallyScore } from "@thetakit/report/internal";
import { reportingOf, reportingSettings } from "../inputs/reporting.js";
import { answerSettings, streamAnswers } from "../inputs/responses.js";
import { loadSource, populationFile, type Source, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { anyNumber, namedValues, numberOf, parsed, positiveNumber, text } from "../settings/kinds.js";
import { idleWhen, type Values } from "../settings/setting.js";

interface ScoredPerson extends Score {
  readonly person: string;
  readonly extra?: Readonly<Record<string, string>>;
}

function bounds(stated: string): [number, number] | undefined {
  const values = stated.split(",").map(numberOf);
  return values.length === 2 && values.every(Number.isFinite) ? [values[0], values[1]] : undefined;
}

function weightsByName(stated: string): Record<string, number> | undefined {
  const pairs = namedValues(stated)?.map(([name, value]) => [name, numberOf(value)] as const);
  return pairs?.every(([, weight]) => weight >= 0 && weight < Infinity)
    ? Object.fromEntries(pairs)
    : undefined;
}

const SCORES_AS_THE_TEST = `has no effect: ${mention("test")} scores as that test does. To score in another way, name its file with ${mention("bank")}`;

const scoringSettings = idleWhen(({ test }) => test !== undefined && SCORES_AS_THE_TEST, {
  population: populationFile,
  estimator: text(
    "name",
    `ability estimator (default: wle; with ${mention("population")} and several dimensions, map)`,
  ),
  priorMean: anyNumber("mean of the Bayesian estimators' prior (default: the population's, or 0)"),
  priorSd: positiveNumber("its SD (default: the population's, or 1)"),
  ...idleWhen(
    ({ estimator }) => /^(eap|owen)$/i.test(`${estimator}`) && `has no effect: ${estimator} has no bounds`,
    {
      range: parsed(
        "low,high",
        "bounds of ML, WLE, BWLE and MAP (default: -4,4, or the prior's mean ± 4 SD)",
        "two numbers, as in -4,4",
        bounds,
      ),
    },
  ),
  weights: {
    ...parsed(
      "list",
      "weights of the dimensions in the composite: NUM=2,VERB=1",
      "weights of 0 or more by dimension, as in NUM=2,VERB=1",
      weightsByName,
    ),
    isList: true,
  },
});

type Scoring = Values<typeof scoringSettings>;

function refuseIdlePrior(settings: Scoring, prior: { mean: number; sd: number }): void {
  const { estimator, range } = settings;
  const { name, usesPrior } = lookUp(estimators, estimator ?? DEFAULT_ESTIMATOR, "estimator");
  // On a reporting scale, the prior also says where scores are sought.
  const setsRange = !range && `${defaultRange(prior)}` !== `${defaultRange({ mean: 0, sd: 1 })}`;
  const setting = (["priorMean", "priorSd", "population"] as const).find(
    (key) => settings[key] !== undefined,
  );
  if (setting && !usesPrior && !setsRange)
    throw new InputError({
      setting,
      problem: `has no effect: ${name} uses no prior. For one to count, choose ${mention("estimator")} eap or map`,
    });
}

async function scoringOptions(
  settings: Scoring,
  { bank, population: given, bankPopulation }: Source,
): Promise<ScoringOptions> {
  const { estimator, range, weights, priorMean, priorSd } = settings;
  const hasMoments = (priorMean ?? priorSd) !== undefined;
  const asksJointly = bank.dimensions.length > 1 && !hasMoments && /^map$/i.test(estimator ?? "map");
  if (bankPopulation && settings.population === undefined && !(given && asksJointly)) {
    const { dimensions } = bankPopulation;
    const priors = marginals(bankPopulation).map(({ mean, sd }) => ({
      mean: priorMean ?? mean,
      sd: priorSd ?? sd,
    }));
    refuseIdlePrior(settings, priors[0]);
    return { estimator, range, weights, priors: new Map(dimensions.map((name, k) => [name, priors[k]])) };
  }
  const population = given && (await import("../inputs/saved-files.js")).resolveAbilities(bank, given);
  const isJoint = population && bank.dimensions.length > 1;
  const moments = [priorMean, priorSd].filter((value) => value !== undefined).length;
  if (population && moments > (isJoint ? 0 : 1))
    throw new InputError(
      `give either ${mention("population")}, or ${mention("priorMean")} and ${mention("priorSd")}`,
    );
  if (isJoint) {
    const jointPrior = jointPriorOf(bank.dimensions, population);
    return { estimator, range, weights: weights ?? weightsOf(population), jointPrior };
  }
  const prior = {
    mean: priorMean ?? population?.mean[0] ?? 0,
    sd: priorSd ?? Math.sqrt(population?.covariance[0][0] ?? 1),
  };
  refuseIdlePrior(settings, prior);
  return { estimator, range, weights, prior };
}

/** A frozen test scores as it does when it is live. */
async function scorerOf(
  settings: Scoring,
  source: Source,
): Promise<{ score: Scorer; range: readonly [number, number] }> {
  const { bank, test } = source;
  if (!test) {
    const options = await scoringOptions(settings, source);
    const byDimension = [...(options.priors?.values() ?? [options.prior])].map((prior) => ({
      ...options,
      prior,
    }));
    return { score: createScorer(bank, options), range: scoreRange(bank, byDimension) };
  }
  const { savedDesign, parseDesign } = await import("../inputs/saved-files.js");
  const design = parseDesign(savedDesign(test));
  const score = designScorer(bank, design);
  return {
    score: (answers): Score => reportedScore(score(answers)),
    range: scoreRange(bank, testsOf(design)),
  };
}

function scoredDimensions({ dimensions }: ItemBank, design: DesignInput): readonly string[] {
  if ("subtests" in design) return design.subtests.map(({ dimension }) => dimension);
  return design.dimension === undefined ? dimensions : [design.dimension];
}

function scoreColumns(dimensions: readonly string[], { fields }: Reporter): PersonColumns<ScoredPerson> {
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
    headings: ["person", ...scores, ...fields, "items", "flags"],
    cells: (row) => [
      row.person,
      ...scoreCells(row),
      ...fields.map((field) => row[field]),
      row.items,
      row.flags.join(" "),
    ],
  };
}

export default defineOperation({
  settings: { ...sourceSettings, ...answerSettings, ...scoringSettings, ...reportingSettings },
  lists: { Estimators: estimators },
  about: "The result has a row for each person. See [Scoring](scoring.md).",
  fields: {
    "person, items": "Who, and how many items they answered.",
    "theta, se":
      "The score and its standard error. With several dimensions each is keyed by dimension, and CSV has `theta_NAME` and `se_NAME`.",
    composite: "With several dimensions, their weighted mean.",
    "scaled, scaledSe": "With a reporting scale, the reported score and its standard error.",
    level: "With levels, the highest that the reported score reaches.",
    flags: "[What to know](scoring.md#flags) about this score.",
    extra: "The columns that `--extra` copies.",
  },
  examples: [
    "score --bank bank.csv --responses answers.csv --out scores.csv",
    "score --bank bank.csv --responses answers.csv --report-scale mean=500,sd=100,round=10 --levels Basic=450,Proficient=550",
    "score --test test.json --responses answers.csv --phase initial",
    "score --bank TEST.PAR --scale 1.7 --responses choices.xlsx --key key.csv --omitted 9 --extra name",
    "score --bank NUM=num.csv,VERB=verb.csv --responses long.csv --phase initial --estimator eap --json",
  ],
  hasRows: true,
  async run(settings, context): Promise<ScoreTally> {
    const source = await loadSource(settings, context);
    const { bank, test } = source;
    const { score, range } = await scorerOf(settings, source);
    const reporter = new Reporter(reportingOf(settings, test), range);
    const tally = emptyScoreTally(reporter);
    async function* scored(): AsyncGenerator<ScoredPerson[]> {
      for await (const people of streamAnswers(settings, context, bank, test?.design)) {
        yield people.map(({ person, answers, extra }) => {
          const found = score(answers);
          const { theta, se, composite, items, flags } = found;
          tallyScore(tally, reporter, overall(found), flags);
          const { scaled, scaledSe, level } = reporter.report(overall(found));
          return {
            person,
            theta,
            se,
            composite,
            scaled,
            scaledSe,
            level,
            items,
            flags,
            extra: settings.extra && extra,
          };
        });
      }
    }
    const columns = scoreColumns(test ? scoredDimensions(bank, test.design) : bank.dimensions, reporter);
    await context.takeRows(scored(), withExtraColumns(columns, settings.extra ?? []));
    return tally;
  },
  report: ({ output }, { scoresReport }) => ({ report: scoresReport(output) }),
});
