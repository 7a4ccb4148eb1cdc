import type { FrozenTest, Reporting, ReportScale } from "@thetakit/engine";
import { InputError, mention } from "@thetakit/irt-core";
import { namedValues, numberOf, parsed } from "../settings/kinds.js";

const SCALE_KEYS = ["mean", "sd", "round", "min", "max"];
const MOST_LEVELS = 100;

/** `NAME=number,…`, with each name once. */
function namedNumbers(stated: string): Record<string, number> | undefined {
  const pairs = namedValues(stated)?.map(([name, value]) => [name, numberOf(value)] as const) ?? [];
  const numbers = Object.fromEntries(pairs);
  const isSound = pairs.every(([name, value]) => name !== "" && Number.isFinite(value));
  return isSound && pairs.length > 0 && Object.keys(numbers).length === pairs.length ? numbers : undefined;
}

function reportScale(stated: string): ReportScale | undefined {
  const { mean, sd, ...others } = namedNumbers(stated.toLowerCase()) ?? {};
  const isKnown = Object.keys(others).every((key) => SCALE_KEYS.includes(key));
  return isKnown && mean !== undefined && sd !== undefined ? { mean, sd, ...others } : undefined;
}

export const reportingSettings = {
  reportScale: parsed(
    "mean=,sd=,…",
    "report mean + sd·θ; round= makes it a multiple of that, and min= and max= limit it",
    "a mean and an sd, and any of round, min and max, as in mean=500,sd=100,round=10,min=200,max=800",
    reportScale,
  ),
  levels: {
    ...parsed(
      "name=score,…",
      `the least reported score of each level, or the least θ without ${mention("reportScale")}`,
      `up to ${MOST_LEVELS} different names, each with its least score, as in Basic=450,Proficient=550`,
      (stated) => [namedNumbers(stated)].find((levels) => Object.keys(levels ?? {}).length <= MOST_LEVELS),
    ),
    isList: true,
  },
};

/** A frozen test reports as it does when it is live. Settings may add what it lacks, as after a standard setting. */
export function reportingOf(stated: Reporting, test?: FrozenTest): Reporting {
  // A test's levels are in the units of its own scale, or of θ.
  const own = { reportScale: test?.reportScale ?? test?.levels, levels: test?.levels };
  const setting = (["reportScale", "levels"] as const).find((key) => stated[key] && own[key]);
  if (setting)
    throw new InputError({
      setting,
      problem: `cannot change how a frozen test reports; to report in another way, name its file with ${mention("bank")}`,
    });
  return { reportScale: stated.reportScale ?? test?.reportScale, levels: stated.levels ?? test?.levels };
}
