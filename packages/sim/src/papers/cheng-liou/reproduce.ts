import type { Progress, RunOptions } from "@thetakit/jobs";
import type { StudyFigures } from "../../metrics/study-tally.js";
import { simulate } from "../../study/simulate.js";
import { type PaperSettings, paperSettings } from "../settings.js";
import { type OwnBank, type StudyBank, studyBank } from "./banks.js";
import { CLAIMS } from "./claims.js";
import { PAPER_CONDITIONS, PAPER_RULES, PAPER_TESTS, type PaperCondition } from "./published.js";
import { EARLY_STAGE, type MixedStages, StageErrors } from "./stage-errors.js";
import { type ClaimResult, claimResult, type Finding, judge, type ObservedCondition } from "./verdicts.js";

/** The paper's six, and thetakit's own rule at its defaults. No claim is about the latter. */
const RULES: readonly string[] = [...PAPER_RULES, "priced"];

export interface ChengLiouOptions extends RunOptions {
  readonly smallBank?: OwnBank;
  readonly largeBank?: OwnBank;
}

export interface ChengLiouRow extends StudyFigures, MixedStages {
  readonly rule: string;
  /** The rule with its options, as `simulate` takes it. */
  readonly spec: string;
  readonly publishedChiSquare: number | null;
  /** Exposure rates in ascending order, without the opening item. */
  readonly sortedExposure: number[];
}

export interface ChengLiouCondition {
  readonly name: string;
  readonly bank: string;
  readonly synthetic: boolean;
  readonly items: number;
  readonly meanDifficulty: number;
  readonly firstItem: string;
  readonly length: number;
  readonly mean: number;
  readonly results: ChengLiouRow[];
}

export interface ChengLiouResult extends Required<PaperSettings> {
  readonly paper: "cheng-liou";
  /** The number of items at which claims on early stages are judged. */
  readonly earlyStage: number;
  readonly conditions: ChengLiouCondition[];
  readonly claims: ClaimResult[];
  readonly warnings: string[];
}

interface RuleRun {
  readonly row: ChengLiouRow;
  readonly errors: StageErrors;
}

async function runRule(
  rule: string,
  { bank: role, mean, chiSquare }: PaperCondition,
  { bank, firstItem }: StudyBank,
  settings: Required<PaperSettings>,
  options: RunOptions,
): Promise<RuleRun> {
  const { length, strata } = PAPER_TESTS[role];
  // The paper's MEI takes the whole test's observed information, at the next WLE.
  const specs: Record<string, string> = {
    "a-stratified": `a-stratified:strata=${strata}`,
    mei: "mei:information=test",
  };
  const spec = specs[rule] ?? rule;
  const errors = new StageErrors(settings.examinees, length);
  const [figures] = await simulate(
    bank,
    { ...settings, rule: [spec], length, mean, estimator: "wle", firstItem: [firstItem] },
    { ...options, onLog: (_, log, from) => errors.add(log, from) },
  );
  const row = {
    ...figures,
    ...errors.figures(),
    rule,
    spec,
    publishedChiSquare: chiSquare?.find((_, k) => PAPER_RULES[k] === rule) ?? null,
    sortedExposure: Object.entries(figures.exposure)
      .flatMap(([id, rate]) => (id === firstItem ? [] : [rate]))
      .sort((left, right) => left - right),
  };
  return { row, errors };
}

function observations(runs: readonly RuleRun[]): ObservedCondition["rules"] {
  const entries = runs.map(({ row, errors }) => [
    row.rule,
    {
      mse: errors.final,
      earlyMse: errors.earlyMixed,
      earlyMseOfAll: errors.early,
      chiSquare: { value: row.chiSquare, se: row.chiSquareSe },
    },
  ]);
  return Object.fromEntries(entries);
}

function describe(
  { bank: role, mean }: PaperCondition,
  source: StudyBank,
): Omit<ChengLiouCondition, "results"> {
  const { name, synthetic, firstItem, size, meanDifficulty } = source;
  return {
    name: `${role === "reading" ? "small" : "large"} bank, mean ${mean}`,
    bank: name,
    synthetic,
    items: size,
    meanDifficulty,
    firstItem,
    length: PAPER_TESTS[role].length,
    mean,
  };
}

/** The study of Cheng and Liou: six rules in four conditions, and a verdict on each of the paper's claims. */
export async function reproduceChengLiou(
  stated: PaperSettings = {},
  { smallBank, largeBank, runner, onProgress }: ChengLiouOptions = {},
): Promise<ChengLiouResult> {
  const settings = paperSettings(stated);
  const banks = { reading: studyBank("reading", smallBank), math: studyBank("math", largeBank) };
  const conditions: ChengLiouCondition[] = [];
  const findings = CLAIMS.map((): Finding[] => []);
  for (const [index, condition] of PAPER_CONDITIONS.entries()) {
    const source = banks[condition.bank];
    const description = describe(condition, source);
    const runs: RuleRun[] = [];
    for (const rule of RULES) {
      const progress: Progress = (label, done, total) => {
        // Tuning counts its own steps before the rule's people, and would send the bar backwards.
        const share = label.startsWith(rule) ? done / total : 0;
        onProgress?.(
          `${description.name}: ${rule}`,
          index + (runs.length + share) / RULES.length,
          PAPER_CONDITIONS.length,
        );
      };
      runs.push(await runRule(rule, condition, source, settings, { runner, onProgress: progress }));
    }
    const observed = { name: description.name, centred: condition.centred, rules: observations(runs) };
    for (const [k, claim] of CLAIMS.entries()) {
      const finding = judge(claim, observed);
      if (finding) findings[k].push(finding);
    }
    conditions.push({ ...description, results: runs.map(({ row }) => row) });
  }
  const claims = CLAIMS.map((claim, k) => claimResult(claim, findings[k]));
  const warnings = [...banks.reading.warnings, ...banks.math.warnings];
  return { paper: "cheng-liou", ...settings, earlyStage: EARLY_STAGE, conditions, claims, warnings };
}
